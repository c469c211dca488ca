import Die from 'lucide-solid/icons/dice-5';
import type { JSX } from 'solid-js';
import { Button } from '../../../ui/Button';
import { GROUND_BRUSHES } from '../brush-text';
import { BrushPicker } from './BrushPicker';
import type { BrushesProps } from './panel-props';
import styles from './panels.module.css';

/** All that the quick way to a map needs: the ground, and a deal of numbers. */
export function LandBrushes(props: BrushesProps): JSX.Element {
  return (
    <div class={styles.fields}>
      <BrushPicker {...props} label="Ground" brushes={GROUND_BRUSHES} columns={5} />
      <Button icon={Die} data-repeats onClick={() => props.onChange({ set: 'numbers' })}>
        Deal fair numbers
      </Button>
    </div>
  );
}
