import type { JSX } from 'solid-js';
import type { Colour } from '../../../machines/islands';
import { IconFrame } from './IconFrame';
import type { IconProps } from './IconFrame';
import { INK, PLAYER_PAINTS } from './palette';

/** Disc, diamond, triangle, cross, square and star: shapes that stay distinct at a few pixels. */
const MARKS: Record<Colour, string> = {
  red: 'M-5.5 0a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0Z',
  blue: 'M0-7.5 6 0 0 7.5-6 0Z',
  white: 'M0-7 7 5H-7Z',
  orange: 'M-2-6.5H2V-2H6.5V2H2V6.5H-2V2H-6.5V-2H-2Z',
  green: 'M-5-5H5V5H-5Z',
  purple: 'M0-7.6 2-2.6 7.4-2.3 3.2 1.2 4.6 6.4 0 3.5-4.6 6.4-3.2 1.2-7.4-2.3-2-2.6Z',
};

/** The shape that tells a player's pieces apart without their colour. */
export function MarkArt(props: { colour: Colour; transform?: string }): JSX.Element {
  return (
    <path
      d={MARKS[props.colour]}
      transform={props.transform}
      fill={PLAYER_PAINTS[props.colour].on}
    />
  );
}

export function ColourMark(props: IconProps & { colour: Colour }): JSX.Element {
  return (
    <IconFrame reach={13} class={props.class} size={props.size}>
      <circle r="12" fill={PLAYER_PAINTS[props.colour].main} stroke={INK} stroke-width="1.5" />
      <MarkArt colour={props.colour} />
    </IconFrame>
  );
}
