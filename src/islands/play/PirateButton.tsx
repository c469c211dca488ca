import Skull from 'lucide-solid/icons/skull';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';

/** The frame is no place on the board, so the pirate gets there by a button. */
export function PirateButton(props: {
  readonly class?: string;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    <Button class={props.class} icon={Skull} onClick={() => props.onClick()}>
      <span>Pirate to frame</span>
    </Button>
  );
}
