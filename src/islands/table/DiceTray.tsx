import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { COLOURS } from '../../../machines/islands';
import type { Claim, Colour, Roll } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';
import { ColourMark, ResourceIcon } from '../art';
import { Dice } from '../play/panels/Dice';
import { cardsName } from '../feedback/names';
import { Panel } from '../play/panels/Panel';
import styles from './DiceTray.module.css';
import { rollSummary } from '../feedback/table-text';

export interface DiceTrayProps {
  readonly roll: Roll | null;
  readonly isRolling: boolean;
  readonly whyNot?: string;
  readonly onRoll: () => void;
  /** Lands the dice at once. */
  readonly onSkip: () => void;
}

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
      <Dice
        dice={props.roll?.dice ?? null}
        isRolling={props.isRolling}
        whyNot={props.whyNot}
        onRoll={props.onRoll}
        onSkip={props.onSkip}
      />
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
