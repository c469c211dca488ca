import Dices from 'lucide-solid/icons/dices';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { DieFace } from '../art';
import tray from '../table/DiceTray.module.css';

export interface DiceProps {
  readonly dice: readonly [number, number] | null;
  readonly isRolling: boolean;
  readonly isHinted?: boolean;
  readonly whyNot: string | undefined;
  readonly onRoll: () => void;
  readonly onRefused: (reason: string) => void;
}

const UNTHROWN = [5, 3];

export function Dice(props: DiceProps): JSX.Element {
  const landed = (): DiceProps['dice'] => (props.isRolling ? null : props.dice);
  return (
    <div class={tray.row}>
      <div
        class={tray.felt}
        data-rolling={props.isRolling}
        role="img"
        aria-label={landed() ? `Dice: ${landed()?.join(' and ')}` : 'Dice'}
      >
        <Index each={props.dice ?? UNTHROWN}>
          {(die) => <DieFace class={tray.die} value={die()} />}
        </Index>
        <Show when={landed()}>{(dice) => <b class={tray.total}>{dice()[0] + dice()[1]}</b>}</Show>
      </div>
      <Button
        look="primary"
        class={tray.roll}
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
