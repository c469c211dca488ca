import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { hexagonPoints } from '../art';
import { growthFor } from '../art/legibility';
import { pointOf, translate } from './board-layout';
import type { Box } from './board-layout';
import styles from './Callout.module.css';
import type { Place } from './scene';

export interface CalloutProps {
  readonly grid: string;
  readonly place: Place;
  readonly text: string;
  readonly within: Box;
  /** The pixels to a unit of the art. */
  readonly scale?: number;
  /** Which side of the place the label is on, where there is room. */
  readonly side?: 'above' | 'below';
}

const FONT_SIZE = 46;
const HEIGHT = 64;
const POINTER = 24;
const LETTER_WIDTH = 26;
const RING = 48;
const HEX_RING = 90;

/** A ring round a place, and a label that points at it. */
export function Callout(props: CalloutProps): JSX.Element {
  const at = (): { x: number; y: number } => pointOf(props.grid, props.place);
  const isHex = (): boolean => props.place.site === 'hex';
  const growth = (): number => growthFor(FONT_SIZE, props.scale);
  const width = (): number => props.text.length * LETTER_WIDTH * growth() + 44;
  const reach = (): number => (isHex() ? 70 : RING) + POINTER + HEIGHT;
  function way(): number {
    const { y, height } = props.within;
    const isAbove = props.side === 'above' ? at().y - reach() > y : at().y + reach() > y + height;
    return isAbove ? -1 : 1;
  }
  function left(): number {
    const { x, width: room } = props.within;
    return Math.max(x, Math.min(at().x - width() / 2, x + room - width())) - at().x;
  }
  const middle = (): number => way() * (reach() - HEIGHT / 2);
  const ring = (): JSX.Element => (
    <Show when={isHex()} fallback={<circle r={RING} />}>
      <polygon points={hexagonPoints(HEX_RING)} />
    </Show>
  );
  return (
    <g
      class={styles.callout}
      transform={translate(at())}
      aria-hidden="true"
      data-callout={props.text}
    >
      <g class={styles.ring}>
        {ring()}
        {ring()}
      </g>
      <g class={styles.label}>
        <path d={`M-20 ${way() * (reach() - HEIGHT)}h40l-20 ${-way() * POINTER}z`} />
        <rect x={left()} y={middle() - HEIGHT / 2} width={width()} height={HEIGHT} rx="20" />
      </g>
      <text x={left() + width() / 2} y={middle()} font-size={String(FONT_SIZE * growth())}>
        {props.text}
      </text>
    </g>
  );
}
