import { darken, INK, lighten, WHITE } from './colour';
import { flat, line, mirrored, oval, plain, solid, tube, type Drawing } from './shapes';

export interface Coat {
  fur: string;
  eyes: string;
  striped?: boolean;
}

/** A cat's head about 64 wide, centred on the origin. */
export function catHead(
  { fur, eyes, striped }: Coat,
  mood: 'smug' | 'startled' | 'happy',
): Drawing {
  const whiskers = striped ? INK : WHITE;
  const open = [
    plain(oval(13, 0, 8.5, mood === 'startled' ? 10 : 8), eyes),
    flat(oval(12, 0, mood === 'startled' ? 4.5 : 2.4, 6.5), INK),
    flat(oval(10, 0, 1.6), WHITE),
  ];
  return [
    mirrored(solid('M6-20Q16-38 29-42Q34-24 28-8z', fur), flat('M16-23l10-11l1 17z', '#f08fa8')),
    solid(
      'M0-25C20-25 30-14 31 0l6 6l-6 2l3 7Q20 27 0 27T-34 15l3-7l-6-2l6-6C-30-14-20-25 0-25z',
      fur,
    ),
    striped ? line('M0-23v10M-8-22l2 8M8-22l-2 8', darken(fur, 0.55), 3) : '',
    mirrored(
      mood === 'happy' ? line('M6 2q7-10 15 0', eyes, 3) : open,
      mood === 'smug' ? plain('M3-2l20-3q-8-11-20-2z', fur) : '',
      line('M19 13l22-3M19 17l20 4M0 13q3 8 9 3', whiskers, 1.1),
    ),
    mood === 'smug' ? '' : flat(oval(0, 20, 3.5, 3.5), '#f0688a'),
    flat('M-4 9h8l-4 5z', '#f08fa8'),
  ];
}

/** A seated body to go under `catHead`. `girth` is half its width. */
export function catBody({ fur, striped }: Coat, girth: number): Drawing {
  return [
    tube(`M${-girth + 6} 76c-34 4-14-30-24-42q-5-5-10 0`, fur, 8),
    solid(
      `M-13 18C${-girth} 34 ${-girth - 10} 82 ${-girth + 8} 84H${girth - 8}C${girth + 10} 82 ${girth} 34 13 18z`,
      fur,
    ),
    mirrored(
      line('M13 52l-2 28', lighten(fur, 0.25)),
      solid(oval(9, 82, 9, 5), fur),
      striped ? line('M19 42l-8 3M24 54l-8 2M25 66h-8', darken(fur, 0.55), 3) : '',
    ),
  ];
}
