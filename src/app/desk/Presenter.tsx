import { createEffect, createSignal, onCleanup, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import type { DeskView } from '../../../machines/kit';
import { Page } from '../page/Page';
import { useAnswers } from './answers';
import { openChannel } from './channel';
import { Desk } from './Desk';
import styles from './Desk.module.css';

/** A second window with the desk and the answers, for a host whose game is on a projector. */
export default function Presenter(props: {
  readonly title: string;
  readonly part?: string;
}): JSX.Element {
  const [shown, setShown] = createSignal<{ title: string; view?: DeskView }>();
  const answers = useAnswers();
  const greet = (): void => tell({ type: 'hello', showsSecrets: answers.areShown });
  const id = untrack(() => props.part ?? '');
  const tell = openChannel(id, (message) => {
    if (message.type === 'show') {
      setShown(message);
    } else if (message.type === 'call') {
      greet();
    }
  });
  createEffect(greet);
  const leave = (): void => answers.onChange(false);
  addEventListener('pagehide', leave);
  onCleanup(() => removeEventListener('pagehide', leave));

  return (
    <Page title={props.title}>
      <div class={styles.window}>
        <Show
          when={shown()?.view}
          fallback={<p role="status">Waiting for a game in the window that opened this one.</p>}
        >
          {(view) => (
            <Desk
              title={shown()?.title ?? ''}
              view={view()}
              answers={answers}
              onAct={(act) => tell({ type: 'act', act })}
            />
          )}
        </Show>
      </div>
    </Page>
  );
}
