import ChartArea from 'lucide-solid/icons/chart-area';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import { createMemo, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { PlayView } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { CardsTable } from './CardsTable';
import { DiceChart } from './DiceChart';
import styles from './EndScreen.module.css';
import dialog from '../dialogs/PlayDialog.module.css';
import { PointsChart } from './PointsChart';
import { PointsTable } from './PointsTable';
import { resultOf } from './result';

export interface EndScreenProps {
  /** Of a game that is won, where everyone's point cards are face up. */
  readonly view: PlayView;
  readonly whyNoNewGame?: string;
  readonly onNewGame?: () => void;
  readonly onReview?: () => void;
  readonly onPlayAgain: () => void;
  /** Puts the results away, to show the final board. */
  readonly onClose: () => void;
}

export function EndScreen(props: EndScreenProps): JSX.Element {
  const result = createMemo(() => resultOf(props.view));
  return (
    <Dialog
      isPartOfPlay
      title={result().headline}
      class={`${dialog.parchment} ${styles.end}`}
      onClose={props.onClose}
      actions={
        <>
          <Show when={props.onReview}>
            <Button icon={ChartArea} onClick={props.onReview}>
              Review
            </Button>
          </Show>
          <Show when={props.onNewGame}>
            <Button whyNot={props.whyNoNewGame} onClick={props.onNewGame}>
              New game
            </Button>
          </Show>
          <Button
            look="primary"
            icon={RotateCw}
            autofocus
            whyNot={props.whyNoNewGame}
            onClick={props.onPlayAgain}
          >
            Play again
          </Button>
        </>
      }
    >
      <Show when={result().note}>{(note) => <p>{note()}</p>}</Show>
      <div class={styles.charts}>
        <PointsTable standings={result().standings} />
        <PointsChart
          names={props.view.seats.map(({ name }) => name)}
          points={props.view.pointsByTurn}
        />
        <CardsTable standings={result().standings} />
        <DiceChart rolls={result().rolls} />
      </div>
    </Dialog>
  );
}
