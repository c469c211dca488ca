import type { Brush, Change, Drawing } from '../../../../machines/islands';

export interface FieldsProps {
  readonly drawing: Drawing;
  readonly onChange: (change: Change) => void;
}

export interface BrushesProps {
  readonly brush: Brush;
  readonly onTake: (brush: Brush) => void;
  readonly onChange: (change: Change) => void;
}
