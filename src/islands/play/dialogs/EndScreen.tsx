import Crown from 'lucide-solid/icons/crown';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { PlayView } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ColourMark } from '../../art';
import { DiceChart } from './DiceChart';
import styles from './EndScreen.module.css';
import dialog from './PlayDialog.module.css';
import { PointsChart } from './PointsChart';
import { resultOf, SOURCES } from './result';

export interface EndScreenProps {
  /** Of a game that is won, where everyone's point cards are face up. */
  readonly view: PlayView;
  readonly whyNoNewGame?: string;
  readonly onNewGame?: () => void;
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
        <PointsChart
          names={props.view.seats.map(({ name }) => name)}
          points={props.view.pointsByTurn}
        />
        <DiceChart rolls={result().rolls} />
      </div>
    </Dialog>
  );
}
