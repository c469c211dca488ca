import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Keeping } from '../../../machines/shell';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

const MOST_NAMED = 8;

export interface ConflictDialogProps {
  readonly conflicts: readonly string[];
  readonly onKeep: (keeping: Keeping) => void;
  readonly onCancel: () => void;
}

export function ConflictDialog(props: ConflictDialogProps): JSX.Element {
  return (
    <Dialog
      title="These differ. Which do you keep?"
      onClose={props.onCancel}
      actions={
        <>
          <Button onClick={() => props.onKeep('backup')}>The backup’s</Button>
          <Button onClick={() => props.onKeep('device')}>This device’s</Button>
          <Button look="primary" autofocus onClick={() => props.onKeep('both')}>
            Keep both
          </Button>
        </>
      }
    >
      <ul>
        <For each={props.conflicts.slice(0, MOST_NAMED)}>{(name) => <li>{name}</li>}</For>
        <Show when={props.conflicts.length > MOST_NAMED}>
          <li>And {props.conflicts.length - MOST_NAMED} more</li>
        </Show>
      </ul>
      <p>
        Everything else is added in any case. If you keep both, the backup’s come in as copies, and
        this device’s settings stay.
      </p>
    </Dialog>
  );
}
