import Printer from 'lucide-solid/icons/printer';
import Trophy from 'lucide-solid/icons/trophy';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { inFigures } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { seatColour } from '../art/seat-colours';
import { sayWinners } from '../feedback/names';
import { Curtain } from '../art/Curtain';
import podium from './GameSummary.module.css';
import { useUnit } from '../art/unit';
import styles from '../art/screens.module.css';

export interface RankedPlayer {
  readonly seat: number;
  readonly name: string;
  readonly total: number;
  readonly place: number;
}

export interface GameSummaryProps {
  /** Best first. */
  readonly standings: readonly RankedPlayer[];
  /** How the bonus round ended, if there was one. */
  readonly bonus?: { readonly prize: number; readonly isWon: boolean; readonly answer: string };
  readonly isMotionReduced: boolean;
  readonly whyReadOnly?: string;
  readonly onPlayAgain: () => void;
  readonly onSummary?: () => void;
}

export function GameSummary(props: GameSummaryProps): JSX.Element {
  const unit = useUnit();
  const winners = (): string[] =>
    props.standings.filter(({ place }) => place === 1).map(({ name }) => name);
  // Only a tie-break parts equal totals. The bonus prize came after it.
  const wasTieBroken = (): boolean => {
    const [first, second] = props.standings;
    const prize = props.bonus?.isWon ? props.bonus.prize : 0;
    return first !== undefined && second?.place === 2 && first.total - prize === second.total;
  };
  return (
    <Curtain gesture="cheer" mood="win" hasConfetti={!props.isMotionReduced}>
      {/* Were the focus on the button, a double Enter on the last screen would discard these standings. */}
      <h2 class={styles.headline} tabindex="-1" data-takes-focus>
        {sayWinners(winners(), wasTieBroken() ? 'on the tie-break' : 'the game')}
      </h2>
      <Show when={props.bonus}>
        {(bonus) => (
          <p class={styles.line}>
            {bonus().isWon
              ? 'The bonus round adds'
              : `The bonus puzzle was “${bonus().answer}”. It would have won`}{' '}
            <b>{inFigures(bonus().prize, unit())}</b>.
          </p>
        )}
      </Show>
      <ol class={podium.podium} aria-label="Standings">
        <Index each={props.standings}>
          {(player, index) => (
            <li
              class={podium.step}
              data-place={player().place}
              style={{
                '--seat': seatColour(player().seat),
                '--place': player().place,
                // The best in the middle, and the rest outwards on alternate sides.
                '--order': index % 2 === 0 ? index : -index,
              }}
            >
              <Show when={player().place === 1}>
                <Trophy class={podium.trophy} aria-hidden="true" />
              </Show>
              <span class={podium.name}>{player().name}</span>
              <span class={podium.block}>
                <span class={podium.place}>
                  <span class="visually-hidden">Place </span>
                  {player().place}
                </span>
                <span class={podium.total}>{inFigures(player().total, unit())}</span>
              </span>
            </li>
          )}
        </Index>
      </ol>
      <div class={styles.buttons}>
        <Button class={styles.main} whyNot={props.whyReadOnly} onClick={props.onPlayAgain}>
          Play again
        </Button>
        <Show when={props.onSummary}>
          <Button class={styles.other} icon={Printer} onClick={props.onSummary}>
            Summary
          </Button>
        </Show>
      </div>
    </Curtain>
  );
}
