import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import Check from 'lucide-solid/icons/check';
import Trophy from 'lucide-solid/icons/trophy';
import Undo2 from 'lucide-solid/icons/undo-2';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { PlayMove, PlayView } from '../../../machines/islands';
import { Button } from '../../ui/Button';
import type { Actions } from './actions';
import { isAdvised } from './hint/marks';
import { PirateButton } from './PirateButton';
import styles from './PlayScreen.module.css';
import { RepeatOffer } from './trade/RepeatOffer';

const TO_FRAME: PlayMove = { type: 'PIRATE_TO_FRAME' };

export function TurnButtons(props: {
  readonly view: PlayView;
  readonly actions: Actions;
  readonly advised: readonly PlayMove[];
  readonly isOver: boolean;
}): JSX.Element {
  const end = (): void =>
    props.isOver
      ? props.actions.dialog.send({ type: 'RESULTS' })
      : props.actions.send({ type: 'END_TURN' });
  return (
    <div class={styles.actions}>
      <Button
        class={styles.undo}
        data-repeats
        icon={Undo2}
        aria-keyshortcuts="U"
        whyNot={props.actions.whyNoUndo()}
        onRefused={props.actions.notice.show}
        onClick={props.actions.undo}
      >
        <span>Undo</span>
      </Button>
      <Button
        icon={ArrowLeftRight}
        aria-keyshortcuts="T"
        data-hinted={isAdvised(props.advised, 'TRADE_BANK', 'OFFER')}
        whyNot={props.actions.whyNotActing()}
        onRefused={props.actions.notice.show}
        onClick={props.actions.trade}
      >
        Trade
      </Button>
      <RepeatOffer
        view={props.view}
        whyNot={props.actions.whyNot}
        onMove={props.actions.send}
        onRefused={props.actions.notice.show}
      />
      <Show
        when={props.actions.whyNot(TO_FRAME) !== undefined}
        fallback={<PirateButton class={styles.end} onClick={() => props.actions.send(TO_FRAME)} />}
      >
        <Button
          class={styles.end}
          data-hinted={isAdvised(props.advised, 'END_TURN')}
          icon={props.isOver ? Trophy : Check}
          aria-keyshortcuts={props.isOver ? undefined : 'E'}
          whyNot={props.isOver ? undefined : props.actions.whyNotActing()}
          onRefused={props.actions.notice.show}
          onClick={end}
        >
          {props.isOver ? 'Results' : 'End turn'}
        </Button>
      </Show>
    </div>
  );
}
