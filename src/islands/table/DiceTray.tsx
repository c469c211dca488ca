import Dices from 'lucide-solid/icons/dices';
import { For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { COLOURS } from '../../../machines/islands';
import type { Claim, Colour, Roll } from '../../../machines/islands';
import { Button } from '../../ui/Button';
import { ColourMark, DieFace, ResourceIcon } from '../art';
import { capitalised, cardsName } from '../names';
import { Panel } from '../Panel';
import styles from './DiceTray.module.css';
import { rollSummary } from './wording';

export interface DiceTrayProps {
  readonly roll: Roll | null;
  readonly isRolling: boolean;
  readonly onRoll: () => void;
  /** Lands the dice at once. */
  readonly onSkip: () => void;
}

const UNTHROWN = [5, 3];

export function DiceTray(props: DiceTrayProps): JSX.Element {
  const landed = (): Roll | null => (props.isRolling ? null : props.roll);
  const claimsOf = (colour: Colour): Claim[] =>
    landed()?.production.claims.filter((claim) => claim.colour === colour) ?? [];
  const summary = (): string => {
    const roll = landed();
    const waiting = props.isRolling ? 'Rolling…' : 'Roll to see what produces.';
    return roll ? rollSummary(roll) : waiting;
  };

  return (
    <Panel title="Dice" material="wood" class={styles.panel}>
      <div class={styles.row}>
        <div
          class={styles.felt}
          data-rolling={props.isRolling}
          role="img"
          aria-label={landed() ? `Dice: ${landed()?.dice.join(' and ')}` : 'Dice'}
          onClick={() => props.onSkip()}
        >
          <Index each={props.roll?.dice ?? UNTHROWN}>
            {(die) => <DieFace class={styles.die} value={die()} />}
          </Index>
          <Show when={landed()}>{(roll) => <b class={styles.total}>{roll().total}</b>}</Show>
        </div>
        <Button
          look="primary"
          class={styles.roll}
          icon={Dices}
          whyNot={props.isRolling ? 'The dice are still rolling.' : undefined}
          onClick={props.onRoll}
        >
          Roll
        </Button>
      </div>
      <p class={styles.summary}>{summary()}</p>
      <ul class={styles.takings}>
        <For each={COLOURS.filter((colour) => claimsOf(colour).length > 0)}>
          {(colour) => (
            <li>
              <ColourMark colour={colour} />
              <span class="visually-hidden">{capitalised(colour)} takes </span>
              <For each={claimsOf(colour)}>
                {({ good, count }) => (
                  <span
                    role="img"
                    aria-label={cardsName(good, count)}
                    title={cardsName(good, count)}
                  >
                    {count}
                    <ResourceIcon resource={good} />
                  </span>
                )}
              </For>
            </li>
          )}
        </For>
      </ul>
    </Panel>
  );
}
