import Eye from 'lucide-solid/icons/eye';
import { createSignal } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import type { DialogProps } from '../../../ui/Dialog';
import styles from './PlayDialog.module.css';

/** A sheet of parchment at the foot of the game, which folds away to show the board behind it. */
export function PlayDialog(props: Omit<DialogProps, 'isPartOfPlay' | 'class'>): JSX.Element {
  const [isFolded, setFolded] = createSignal(false);
  return (
    <div class={styles.holder}>
      <Dialog
        isPartOfPlay
        title={props.title}
        class={[styles.sheet, styles.docked, isFolded() ? styles.folded : ''].join(' ')}
        onClose={props.onClose}
        actions={
          <>
            <Button
              look="quiet"
              icon={Eye}
              class={styles.fold}
              onClick={() => setFolded(!isFolded())}
            >
              {isFolded() ? 'Back' : 'See board'}
            </Button>
            <div class={styles.answers} hidden={isFolded()}>
              {props.actions}
            </div>
          </>
        }
      >
        <div class={styles.body} hidden={isFolded()}>
          {props.children}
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
