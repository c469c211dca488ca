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
      title="This game has gone on elsewhere"
      isPartOfPlay
      actions={
        <>
          <Button onClick={props.onKeepOurs}>Keep both games</Button>
          <Button look="primary" autofocus onClick={props.onTakeTheirs}>
            Go on from there
          </Button>
        </>
      }
    >
      <p>
        Another tab or a backup has saved other moves, so this game has stopped. If you keep both,
        it goes on as a game of its own.
      </p>
    </Dialog>
  );
}
