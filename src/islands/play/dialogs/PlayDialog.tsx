import Eye from 'lucide-solid/icons/eye';
import { createSignal, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { PlayMove } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import type { DialogProps } from '../../../ui/Dialog';
import { createIsPainted } from '../../../ui/painted';
import { HintBox } from '../hint/HintBox';
import type { HintBoxProps } from '../hint/HintBox';
import styles from './PlayDialog.module.css';

/** What a dialog takes in order to offer a hint. */
export interface Hinted {
  readonly hint?: HintBoxProps;
  /** The moves whose buttons are to be marked. */
  readonly advised?: readonly PlayMove[];
}

type PlayDialogProps = Omit<DialogProps, 'isPartOfPlay' | 'class'> & Pick<Hinted, 'hint'>;

/** A sheet of parchment at the foot of the game, which folds away to show the board behind it. */
export function PlayDialog(props: PlayDialogProps): JSX.Element {
  const [isFolded, setFolded] = createSignal(false);
  // The question is painted first. The shadows and the buttons that only help come with the next frame.
  const isPainted = createIsPainted();
  return (
    <div class={styles.holder} data-is-painted={isPainted()}>
      <Dialog
        isPartOfPlay
        title={props.title}
        class={[styles.sheet, styles.docked, isFolded() ? styles.folded : ''].join(' ')}
        onClose={props.onClose}
        actions={
          <>
            <Show when={isPainted()}>
              <Button
                look="quiet"
                icon={Eye}
                class={styles.fold}
                onClick={() => setFolded(!isFolded())}
              >
                {isFolded() ? 'Back' : 'See board'}
              </Button>
            </Show>
            <div class={styles.answers} hidden={isFolded()}>
              {props.actions}
            </div>
          </>
        }
      >
        <div class={styles.body} hidden={isFolded()}>
          {props.children}
          <Show when={isPainted() && props.hint}>{(hint) => <HintBox {...hint()} />}</Show>
        </div>
      </Dialog>
    </div>
  );
}

/** A line that keeps its place, so that the cards do not jump when there is something to say. */
export function Note(props: { readonly children: JSX.Element }): JSX.Element {
  return (
    <p class={styles.note} role="status">
      {props.children}
    </p>
  );
}
