import Anchor from 'lucide-solid/icons/anchor';
import type { JSX } from 'solid-js';
import { Button } from '../../../ui/Button';
import { ITEM_BRUSHES, NUMBER_BRUSHES } from '../brush-text';
import { BrushPicker } from './BrushPicker';
import type { BrushesProps } from './panel-props';
import styles from './panels.module.css';

export function ItemBrushes(props: BrushesProps): JSX.Element {
  return (
    <div class={styles.fields}>
      <BrushPicker {...props} label="Numbers" brushes={NUMBER_BRUSHES} columns={5} />
      <div class={styles.eight}>
        <BrushPicker {...props} label="Harbours and villains" brushes={ITEM_BRUSHES} columns={4} />
      </div>
      <Button icon={Anchor} data-repeats onClick={() => props.onChange({ set: 'harbours' })}>
        Deal harbours
      </Button>
    </div>
  );
}
