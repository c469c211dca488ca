import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import Check from 'lucide-solid/icons/check';
import Trophy from 'lucide-solid/icons/trophy';
import Undo2 from 'lucide-solid/icons/undo-2';
import type { JSX } from 'solid-js';
import type { PlayMove } from '../../../machines/islands';
import { Button } from '../../ui/Button';
import type { Controls } from './controls';
import { isAdvised } from './hint/marks';
import styles from './PlayScreen.module.css';

export function TurnButtons(props: {
  readonly controls: Controls;
  readonly whyNoUndo: string | undefined;
  readonly whyNotActing: string | undefined;
  readonly advised: readonly PlayMove[];
  readonly isOver: boolean;
}): JSX.Element {
  const end = (): unknown =>
    props.isOver ? props.controls.setErrand('results') : props.controls.send({ type: 'END_TURN' });
  return (
    <div class={styles.actions}>
      <Button
        class={styles.undo}
        icon={Undo2}
        aria-keyshortcuts="U"
        whyNot={props.whyNoUndo}
        onRefused={props.controls.undo}
        onClick={props.controls.undo}
      >
        <span>Undo</span>
      </Button>
      <Button
        icon={ArrowLeftRight}
        aria-keyshortcuts="T"
        data-hinted={isAdvised(props.advised, 'TRADE_BANK', 'OFFER')}
        whyNot={props.whyNotActing}
        onRefused={props.controls.trade}
        onClick={props.controls.trade}
      >
        Trade
      </Button>
      <Button
        class={styles.end}
        data-hinted={isAdvised(props.advised, 'END_TURN')}
        icon={props.isOver ? Trophy : Check}
        aria-keyshortcuts={props.isOver ? undefined : 'E'}
        whyNot={props.isOver ? undefined : props.whyNotActing}
        onRefused={end}
        onClick={end}
      >
        {props.isOver ? 'Results' : 'End turn'}
      </Button>
    </div>
  );
}
