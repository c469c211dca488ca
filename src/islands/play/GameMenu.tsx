import BookOpen from 'lucide-solid/icons/book-open';
import MapIcon from 'lucide-solid/icons/map';
import { Show, Suspense } from 'solid-js';
import type { JSX } from 'solid-js';
import type { PlayView } from '../../../machines/islands';
import { useDialog } from '../../app/hosting/dialog';
import { whyReadOnly } from '../../app/hosting/sender';
import { Button } from '../../ui/Button';
import { onNeed } from '../../ui/on-need';
import type { Actions } from './actions';
import { FullScreenButton } from './FullScreenButton';
import type { Tips } from './learning/tips';
import type { ModeProps } from './mode-props';
import styles from './PlayScreen.module.css';

const RulesDialog = onNeed(() => import('./learning/RulesDialog'));

export interface GameMenuProps extends ModeProps<PlayView> {
  readonly actions: Actions;
  readonly tips: Tips;
}

/** In reach over every question. The results have a New game of their own. */
export function GameMenu(props: GameMenuProps): JSX.Element {
  const rules = useDialog('Rules');
  return (
    <>
      <div
        class={`${styles.actions} ${styles.menu}`}
        inert={props.actions.dialog.name() === 'results'}
      >
        <Button icon={BookOpen} title="Rules, costs and cards" onClick={rules.open}>
          <span>Rules</span>
        </Button>
        <Show when={!props.source.isInRoom}>
          <Button
            icon={MapIcon}
            whyNot={whyReadOnly(props)}
            onRefused={props.actions.notice.show}
            onClick={() => props.actions.dialog.send({ type: 'NEW_GAME' })}
          >
            <span>New game</span>
          </Button>
        </Show>
        <FullScreenButton class={styles.fullScreen} onRefused={props.actions.notice.show} />
      </div>
      <Show when={rules.isOpen()}>
        <Suspense>
          <RulesDialog
            view={props.view}
            areTipsOn={props.tips.areOn()}
            onTips={props.tips.turn}
            onClose={rules.close}
          />
        </Suspense>
      </Show>
    </>
  );
}
