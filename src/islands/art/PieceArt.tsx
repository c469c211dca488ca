import { Index } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Colour, PieceKind } from '../../../machines/islands';
import styles from './art.module.css';
import { MarkArt } from './ColourMark';
import { IconFrame } from './IconFrame';
import type { IconProps } from './IconFrame';
import { INK, PLAYER_PAINTS } from './palette';
import type { Paint } from './palette';

interface Shape {
  outline: string;
  faces: [shade: keyof Paint, path: string][];
  markPlace: string;
}

const SHAPES: Record<PieceKind, Shape> = {
  settlement: {
    outline: 'M-20 19V-2H-24L-6-23 9-26 25-7 22-6V14L9 19Z',
    faces: [
      ['dark', 'M9-2 22-6V14L9 19Z'],
      ['light', 'M-6-23 9-26 25-7 11-2Z'],
    ],
    markPlace: 'translate(-5.5 4) scale(1.2)',
  },
  city: {
    outline: 'M-28 23V-17H-31L-15-39 5-20 2-19V-14H22L33-1 31 0V18L21 23Z',
    faces: [
      ['dark', 'M-6-17 2-19V-14L-6 0ZM21 2 31 0V18L21 23Z'],
      ['light', 'M-31-17-15-39-6-17ZM2-14H22L33-1 21 2H-7Z'],
      ['dark', 'M-15-39 5-20-6-17Z'],
      ['on', 'M2 16V9h4v7ZM11 16V9h4v7ZM-19-4v-7h4v7Z'],
    ],
    markPlace: 'translate(-15 10) scale(1.15)',
  },
  road: {
    outline: 'M-28-8H28L34 0 28 8H-28L-34 0Z',
    faces: [],
    markPlace: 'scale(.85)',
  },
  ship: {
    outline:
      'M-30 3-14 6Q-9-10-16-26H-2V-35L12-32 3-26H12Q24-10 16 6L31 1Q27 21 14 22H-15Q-26 20-30 3Z',
    faces: [
      ['dark', 'M-26 14H26Q22 21 14 22H-15Q-22 21-26 14Z'],
      ['light', 'M-30 3-14 6H16L31 1 29 8 16 11H-14L-28 9Z'],
    ],
    markPlace: 'translate(3 -10) scale(1.25)',
  },
};

/** Sized so that an edge has room for its piece between two buildings. */
const SCALES: Record<PieceKind, number> = { settlement: 1, city: 0.94, road: 1, ship: 0.88 };

export interface PieceArtProps {
  kind: PieceKind;
  colour: Colour;
  /** The direction of the piece's edge in degrees, clockwise from east. */
  angle?: number;
}

/** A road lies along its edge; a ship only heels a little towards it, and so stays upright. */
function turnOf(kind: PieceKind, angle: number): number {
  const slope = angle - 180 * Math.round(angle / 180);
  return { settlement: 0, city: 0, road: slope, ship: slope / 5 }[kind];
}

export function PieceArt(props: PieceArtProps): JSX.Element {
  const shape = (): Shape => SHAPES[props.kind];
  const paint = (): Paint => PLAYER_PAINTS[props.colour];
  const turn = (): string =>
    `rotate(${turnOf(props.kind, props.angle ?? 0)}) scale(${SCALES[props.kind]})`;
  return (
    <g>
      <path
        d={shape().outline}
        transform={`translate(3 4) ${turn()}`}
        stroke="#000"
        stroke-width="7"
        stroke-linejoin="round"
        opacity="0.35"
      />
      <g transform={turn()}>
        <path class={styles.halo} d={shape().outline} />
        <path d={shape().outline} fill={paint().main} />
        <Index each={shape().faces}>
          {(face) => (
            <path
              d={face()[1]}
              fill={paint()[face()[0]]}
              stroke={INK}
              stroke-width="0.9"
              stroke-linejoin="round"
            />
          )}
        </Index>
        <path class={styles.outlined} d={shape().outline} fill="none" />
        <MarkArt colour={props.colour} transform={shape().markPlace} />
      </g>
    </g>
  );
}

const ICON_REACH: Record<PieceKind, number> = { settlement: 33, city: 41, road: 35, ship: 35 };

export function PieceIcon(props: IconProps & { kind: PieceKind; colour: Colour }): JSX.Element {
  return (
    <IconFrame reach={ICON_REACH[props.kind]} class={props.class} size={props.size}>
      <PieceArt kind={props.kind} colour={props.colour} angle={props.kind === 'road' ? -40 : 0} />
    </IconFrame>
  );
}
