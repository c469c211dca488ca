import Dices from 'lucide-solid/icons/dices';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../../ui/Button';
import { DieFace } from '../../art';
import styles from './Dice.module.css';

export interface DiceProps {
  readonly dice: readonly [number, number] | null;
  readonly isRolling: boolean;
  readonly isHinted?: boolean;
  readonly whyNot: string | undefined;
  readonly onRoll: () => void;
  readonly onRefused?: (reason: string) => void;
  /** Lands the dice at once. */
  readonly onSkip?: () => void;
}

const UNTHROWN = [5, 3];

export function Dice(props: DiceProps): JSX.Element {
  const landed = (): DiceProps['dice'] => (props.isRolling ? null : props.dice);
  return (
    <div class={styles.row}>
      <div
        class={styles.felt}
        data-rolling={props.isRolling}
        role="img"
        aria-label={landed() ? `Dice: ${landed()?.join(' and ')}` : 'Dice'}
        onClick={() => props.onSkip?.()}
      >
        <Index each={props.dice ?? UNTHROWN}>
          {(die) => <DieFace class={styles.die} value={die()} />}
        </Index>
        <Show when={landed()}>{(dice) => <b class={styles.total}>{dice()[0] + dice()[1]}</b>}</Show>
      </div>
      <Button
        look="primary"
        class={styles.roll}
        icon={Dices}
        data-hinted={props.isHinted}
        whyNot={props.whyNot}
        onRefused={props.onRefused}
        onClick={props.onRoll}
      >
        Roll
      </Button>
    </div>
  );
}
