import { INK, WHITE } from '../drawing/colour';
import {
  flat,
  flip,
  line,
  oval,
  place,
  tube,
  type Drawing,
  type Placement,
} from '../drawing/shapes';
import type { Character } from '../theme/character';

const HABITATS = ['tropics', 'coast', 'wetland', 'woods', 'grassland'] as const;
export const BLACK = '#2d2c3c';
export const ORANGE = '#ff8a1e';

interface Bird extends Omit<Character, 'group' | 'pictures'> {
  habitat: (typeof HABITATS)[number];
  ground: Drawing;
  /** Drawn about the origin, facing right. */
  head: Drawing;
  headAt: Placement;
  body: Drawing;
  /** Stands in for the body in the portrait, where that would crowd the head. */
  bust?: Drawing;
  /** A long neck, which shares one outline with the head so that no seam shows. */
  neck?: readonly [path: string, colour: string, width: number];
  /** Where the head sits in the portrait, before that is mirrored, and how large. */
  closeUp: Placement;
  /** What the whole bird is doing, and the props for it, which the portrait leaves out. */
  doing: string;
  behind?: Drawing;
  inFront?: Drawing;
}

export function eye(x: number, y: number, radius = 3.6, ring = WHITE): Drawing {
  return [
    flat(oval(x, y, radius + 1.3), ring),
    flat(oval(x, y, radius), INK),
    flat(oval(x + radius * 0.3, y - radius * 0.35, radius * 0.35), WHITE),
  ];
}

export function foot(x: number, y: number, length: number, colour: string): string {
  return tube(`M${x} ${y}v${length}m-5 3l5-3 7 3`, colour, 2);
}

function longNeck({ neck, headAt }: Pick<Bird, 'neck' | 'headAt'>): Drawing {
  if (neck === undefined) {
    return [];
  }
  const [path, colour, width] = neck;
  const skull = oval(0, 0, 16, 14);
  return [
    place(headAt, line(skull, INK, 3)),
    line(path, INK, width + 2.4),
    line(path, colour, width),
    place(headAt, flat(skull, colour)),
  ];
}

/** The portrait faces the other way, so that nobody takes the two pictures for twins. */
export function bird({ name, description, appearance, ...art }: Bird): Character {
  const [x, y, scale = 1] = art.headAt;
  const [left, top, zoom = 2] = art.closeUp;
  const head = place(art.headAt, art.head);
  const neck = longNeck(art);
  const figure = [neck, art.body, head];
  const enlarged = place(
    [left, top, zoom / scale],
    place([-x, -y], neck, art.bust ?? art.body, head),
  );
  return {
    name,
    description,
    appearance,
    group: HABITATS.indexOf(art.habitat) + 1,
    pictures: [
      {
        scene: 'seen close up',
        drawing: place([200, 0], flip(art.ground, `<g stroke-width="1.1">${enlarged}</g>`)),
      },
      { scene: art.doing, drawing: [art.ground, art.behind ?? [], figure, art.inFront ?? []] },
    ],
  };
}
