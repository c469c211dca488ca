import Play from 'lucide-solid/icons/play';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import styles from './PauseDialog.module.css';

export interface PauseDialogProps {
  /** Covers only the game, for one that is inside another page. */
  readonly isInsideGame?: boolean;
  readonly onClose: () => void;
}

/** The clocks stop behind any dialog. This one also hides the game, so a pause gives no time to think. */
export function PauseDialog(props: PauseDialogProps): JSX.Element {
  return (
    <div class={styles.veil}>
      <Dialog
        title="Paused"
        isPartOfPlay={props.isInsideGame}
        interruptsPlay
        class={styles.dialog}
        onClose={props.onClose}
      >
        <p>The clocks and the bots are waiting.</p>
        <Button look="primary" icon={Play} autofocus onClick={props.onClose}>
          Resume
        </Button>
      </Dialog>
    </div>
  );
}
