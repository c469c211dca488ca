import Eye from 'lucide-solid/icons/eye';
import type { JSX } from 'solid-js';
import type { Colour } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ColourMark } from '../../art';
import dialog from './PlayDialog.module.css';
import styles from './PassCover.module.css';

export interface PassCoverProps {
  readonly name: string;
  readonly colour: Colour;
  readonly onLift: () => void;
}

export function PassCover(props: PassCoverProps): JSX.Element {
  return (
    <Dialog
      title={`Pass the device to ${props.name}`}
      isPartOfPlay
      class={`${dialog.parchment} ${styles.cover}`}
      actions={
        <Button look="primary" icon={Eye} autofocus onClick={props.onLift}>
          Show my hand
        </Button>
      }
    >
      <p>
        <ColourMark colour={props.colour} size="4em" /> The next move is for {props.colour}.
        Everyone else, look away.
      </p>
    </Dialog>
  );
}
