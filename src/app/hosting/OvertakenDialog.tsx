import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

export interface OvertakenDialogProps {
  readonly onTakeTheirs: () => void;
  readonly onKeepOurs: () => void;
}

export function OvertakenDialog(props: OvertakenDialogProps): JSX.Element {
  return (
    <Dialog
      title="This game has gone on in another tab"
      isPartOfPlay
      actions={
        <>
          <Button onClick={props.onKeepOurs}>Keep both games</Button>
          <Button look="primary" autofocus onClick={props.onTakeTheirs}>
            Go on from the other tab
          </Button>
        </>
      }
    >
      <p>
        The other tab’s moves are saved, and this one has stopped. If you keep both, this tab goes
        on with a game of its own.
      </p>
    </Dialog>
  );
}
