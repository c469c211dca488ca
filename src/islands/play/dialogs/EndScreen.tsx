import Crown from 'lucide-solid/icons/crown';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Play } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ColourMark } from '../../art';
import { DiceChart } from './DiceChart';
import styles from './EndScreen.module.css';
import sheet from './PlayDialog.module.css';
import { PointsChart } from './PointsChart';
import { resultOf, SOURCES } from './result';

export interface EndScreenProps {
  /** A game that is over, and so has no secrets left. */
  readonly play: Pick<Play, 'seats' | 'position' | 'log' | 'pointsByTurn'>;
  readonly onPlayAgain: () => void;
  /** Puts the results away, to show the final board. */
  readonly onClose?: () => void;
  /** More buttons, before Play again. */
  readonly children?: JSX.Element;
}

export function EndScreen(props: EndScreenProps): JSX.Element {
  const result = createMemo(() => resultOf(props.play));
  return (
    <Dialog
      isPartOfPlay
      title={result().headline}
      class={`${sheet.sheet} ${styles.end}`}
      onClose={props.onClose}
      actions={
        <>
          {props.children}
          <Button look="primary" icon={RotateCw} autofocus onClick={props.onPlayAgain}>
            Play again
          </Button>
        </>
      }
    >
      <table class={styles.standings} aria-label="Standings">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <For each={SOURCES}>{(source) => <th scope="col">{source}</th>}</For>
            <th scope="col">Total</th>
          </tr>
        </thead>
        <tbody>
          <For each={result().standings}>
            {(standing) => (
              <tr data-winner={standing.isWinner}>
                <th scope="row">
                  <span>
                    <ColourMark colour={standing.colour} size="1.4em" />
                    {standing.name}
                    <Show when={standing.isWinner}>
                      <Crown role="img" aria-label="Winner" size="1.2em" />
                    </Show>
                  </span>
                </th>
                <For each={SOURCES}>{(source) => <td>{standing.points[source]}</td>}</For>
                <td>{standing.total}</td>
              </tr>
            )}
          </For>
        </tbody>
      </table>
      <div class={styles.charts}>
        <PointsChart names={props.play.seats.map(({ name }) => name)} points={result().points} />
        <DiceChart rolls={result().rolls} />
      </div>
    </Dialog>
  );
}
