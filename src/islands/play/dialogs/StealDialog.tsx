import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf } from '../../../../machines/islands';
import { counted } from '../../../../machines/kit';
import { Button } from '../../../ui/Button';
import { ColourMark } from '../../art';
import { PlayDialog } from './PlayDialog';
import type { DockedProps } from './PlayDialog';
import styles from './StealDialog.module.css';

export interface Victim {
  readonly seat: number;
  readonly name: string;
  readonly cards: number;
  readonly points: number;
}

export interface StealDialogProps extends DockedProps {
  readonly victims: readonly Victim[];
  readonly whyNot?: string;
  readonly onSteal: (seat: number) => void;
}

export function StealDialog(props: StealDialogProps): JSX.Element {
  return (
    <PlayDialog {...props} title="Steal a card from">
      <div class={styles.victims}>
        <Index each={props.victims}>
          {(victim) => (
            <Button
              class={styles.victim}
              data-hinted={props.advised?.some(
                (move) => move.type === 'STEAL' && move.from === victim().seat,
              )}
              whyNot={props.whyNot}
              onRefused={props.onRefused}
              onClick={() => props.onSteal(victim().seat)}
            >
              <ColourMark colour={colourOf(victim().seat)} />
              <b>{victim().name}</b>{' '}
              <small>
                {counted(victim().cards, 'card')}, {counted(victim().points, 'point')}
              </small>
            </Button>
          )}
        </Index>
      </div>
    </PlayDialog>
  );
}
