import type { JSX } from 'solid-js';
import { counted } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

export interface RepeatDialogProps {
  readonly unplayedLeft: number;
  readonly onRepeat: () => void;
  readonly onOpenLists: () => void;
  readonly onClose: () => void;
}

export function RepeatDialog(props: RepeatDialogProps): JSX.Element {
  return (
    <Dialog
      title={props.unplayedLeft === 0 ? 'This list is used up' : 'This list is nearly used up'}
      onClose={props.onClose}
      actions={
        <>
          <Button onClick={props.onOpenLists}>Choose another list</Button>
          <Button look="primary" autofocus onClick={props.onRepeat}>
            Play with repeats
          </Button>
        </>
      }
    >
      <p>
        {props.unplayedLeft === 0
          ? 'Every puzzle in it has been played on this device.'
          : `It has only ${counted(props.unplayedLeft, 'new puzzle')} left, so this game would repeat some.`}
      </p>
    </Dialog>
  );
}
