import Presentation from 'lucide-solid/icons/presentation';
import { createEffect, createMemo, createSignal, onCleanup, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { deskViewOf } from '../../../machines/kit';
import type { DeskAct, DeskView, Match } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import type { DialogSwitch } from '../hosting/dialog';
import { notify } from '../messages/notices';
import { openChannel } from './channel';
import { DeskPanel } from './DeskPanel';
import { keepPresenterId, readPresenterId } from './presenter-id';
import SummaryDialog from './SummaryDialog';

export interface MatchDeskProps {
  readonly title: string;
  readonly match: Match;
  readonly panel: DialogSwitch;
  readonly summary: DialogSwitch;
  readonly pause: DialogSwitch;
  /** If it could not be loaded. */
  readonly onClose: () => void;
}

/** The desk of a match on this device. The page shows no secret: those go only to a presenter's window. */
export default function MatchDesk(props: MatchDeskProps): JSX.Element {
  const match = untrack(() => props.match);
  const [changes, noteChange] = createSignal(undefined, { equals: false });
  onCleanup(match.subscribe({ onChange: () => noteChange() }));

  function viewOf(showsSecrets: boolean): DeskView | undefined {
    changes();
    return deskViewOf(match.game, match.snapshot(), {
      canUndo: match.canTakeBack(),
      canRedo: match.canRedo(),
      isPaused: props.pause.isOpen(),
      showsSecrets,
    });
  }

  function act(done: DeskAct): void {
    const others: Partial<Record<DeskAct['type'], () => void>> = {
      UNDO: match.takeBack,
      REDO: match.redo,
      PAUSE: props.pause.open,
      RESUME: props.pause.close,
    };
    (others[done.type] ?? (() => match.send(done, 'host', null)))();
  }

  const id = readPresenterId() ?? Math.random().toString(36).slice(2);
  const [presenter, setPresenter] = createSignal<{ showsSecrets: boolean }>();
  // eslint-disable-next-line solid/reactivity -- it is an event handler
  const tell = openChannel(id, (message) => {
    if (message.type === 'hello') {
      setPresenter(message);
    } else if (message.type === 'act') {
      act(message.act);
    }
  });
  tell({ type: 'call' });
  createEffect(() => {
    const view = presenter() && viewOf(presenter()?.showsSecrets ?? false);
    if (view) {
      tell({ type: 'show', title: props.title, view });
    }
    if (view?.secrets.length) {
      untrack(match.noteHelp);
    }
  });
  const leave = (): void => tell({ type: 'show', title: untrack(() => props.title) });
  addEventListener('pagehide', leave);
  onCleanup(() => {
    removeEventListener('pagehide', leave);
    leave();
  });

  function present(): void {
    keepPresenterId(id);
    if (open(`#/presenter/${id}`, `presenter-${id}`, 'popup,width=460,height=760')) {
      props.panel.close();
    } else {
      notify({
        text: 'The browser has blocked the presenter’s window. Allow pop-ups for this site.',
      });
    }
  }

  const view = createMemo(() => (props.panel.isOpen() || props.summary.isOpen()) && viewOf(false));
  return (
    <Show when={view()}>
      {(shown) => (
        <>
          <Show when={props.panel.isOpen()}>
            <DeskPanel title={props.title} view={shown()} onAct={act} onClose={props.panel.close}>
              <Show when={shown().hasSecrets}>
                <Button icon={Presentation} onClick={present}>
                  Presenter’s window
                </Button>
                <p>That window has this desk and the answers. Keep it off the projector.</p>
              </Show>
            </DeskPanel>
          </Show>
          <Show when={props.summary.isOpen()}>
            <SummaryDialog title={props.title} view={shown()} onClose={props.summary.close} />
          </Show>
        </>
      )}
    </Show>
  );
}
