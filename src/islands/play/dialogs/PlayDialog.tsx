import Eye from 'lucide-solid/icons/eye';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { PlayMove } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import type { DialogProps } from '../../../ui/Dialog';
import { HintBox } from '../hint/HintBox';
import type { HintBoxProps } from '../hint/HintBox';
import styles from './PlayDialog.module.css';

/** What every dialog beside the board is given. */
export interface DockedProps {
  readonly hint?: HintBoxProps;
  /** The moves whose buttons are to be marked. */
  readonly advised?: readonly PlayMove[];
  /** Why the last press did nothing. */
  readonly notice?: string;
  readonly isFolded?: boolean;
  /** Changes with the player's task, so that a rival's move does not cut a double click short. */
  readonly step?: string;
  /** Folds the dialog away, or brings it back. */
  readonly onFold: () => void;
  readonly onRefused: (reason: string) => void;
}

interface PlayDialogProps extends DockedProps, Omit<DialogProps, 'isPartOfPlay' | 'class'> {
  /** The last line, while there is no notice. */
  readonly note?: string;
}

/** A dialog at the foot of the game, which folds away to show the board behind it. */
export function PlayDialog(props: PlayDialogProps): JSX.Element {
  return (
    <div class={styles.holder} data-step={props.step}>
      <Dialog
        isPartOfPlay
        title={props.title}
        class={[styles.parchment, styles.docked, props.isFolded ? styles.folded : ''].join(' ')}
        onClose={props.onClose}
        actions={
          <>
            <Button look="quiet" icon={Eye} class={styles.fold} onClick={props.onFold}>
              {props.isFolded ? 'Back' : 'See board'}
            </Button>
            <div class={styles.answers} hidden={props.isFolded}>
              {props.actions}
            </div>
          </>
        }
      >
        <div class={styles.body} hidden={props.isFolded}>
          {props.children}
          <Show when={props.note ?? props.notice}>
            {/* A notice has been announced already, so only the note is a status. */}
            <p class={styles.note}>
              {props.notice}
              <span role="status" hidden={props.notice !== undefined}>
                {props.note}
              </span>
            </p>
          </Show>
          <Show when={props.hint}>{(hint) => <HintBox {...hint()} />}</Show>
        </div>
      </Dialog>
    </div>
  );
}
