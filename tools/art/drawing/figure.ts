import { darken, INK } from './colour';
import { drawFace, type Face, type Mood } from './face';
import {
  flip,
  line,
  mirrored,
  place,
  plain,
  round,
  solid,
  tube,
  type Drawing,
  type Placement,
  type Point,
} from './shapes';

const BUILDS = {
  slim: {
    shoulder: 15,
    hem: 122,
    path: 'M-8 37Q-22 39-20 52L-13 78Q-30 100-36 122Q0 132 36 122Q30 100 13 78L20 52Q22 39 8 37z',
  },
  gown: {
    shoulder: 15,
    hem: 118,
    path: 'M-8 37Q-22 39-20 52L-13 74Q-54 84-60 126Q0 146 60 126Q54 84 13 74L20 52Q22 39 8 37z',
  },
  stout: {
    shoulder: 25,
    hem: 112,
    path: 'M-12 30Q-36 34-37 62Q-52 88-45 112Q0 124 45 112Q52 88 37 62Q36 34 12 30z',
  },
  broad: { shoulder: 26, hem: 124, path: 'M-10 38Q-34 40-33 56L-27 126H27L33 56Q34 40 10 38z' },
  child: {
    shoulder: 13,
    hem: 92,
    path: 'M-8 34Q-18 36-18 50L-30 92Q0 101 30 92L18 50Q18 36 8 34z',
  },
};

/** What stays the same in every picture of a person. All parts are drawn about the head's centre. */
export interface Look {
  face: Face;
  build: keyof typeof BUILDS;
  dress: string;
  sleeves?: string;
  /** Half the width of a sleeve at the wrist. */
  cuff?: number;
  stockings?: string;
  cape?: Drawing;
  trim?: Drawing;
  behindHead?: Drawing;
  overHead: Drawing;
}

/** Hands and what they hold are in the tile's coordinates, so that they are easy to line up. */
export interface Pose {
  at: readonly [x: number, y: number, scale: number];
  mood: Mood;
  turn?: number;
  tilt?: number;
  legs?: 'standing' | 'seated' | 'leaping';
  hands: readonly [left: Point, right: Point];
  holding?: Drawing;
}

function legs(look: Look, style: Pose['legs']): Drawing {
  const boot = solid('M-5-4h10v5q8 3 13-1q0 10-12 10h-11z', '#3a2748');
  const leg = [tube('M0-10V16', look.stockings ?? look.face.skin, 7), place([0, 17], boot)];
  const { hem } = BUILDS[look.build];
  if (style === 'seated') {
    return [place([0, hem, 1, -12], leg), place([19, hem - 2, 1, -36], leg)];
  }
  if (style === 'leaping') {
    return [place([-18, hem, 1, 55], leg), place([18, hem, 1, -50], leg)];
  }
  return mirrored(place([11, hem], leg));
}

/** A sleeve and hand for the right of the picture. The elbow drops further as the hand comes nearer. */
function arm(look: Look, [x, y]: Point): { sleeve: string; hand: string } {
  const { shoulder } = BUILDS[look.build];
  const slack = Math.max(6, 52 - Math.hypot(x - shoulder, y - 48));
  const elbowX = (shoulder + x) / 2 + slack * (y > 62 ? 0.9 : 0.4);
  const elbowY = (48 + y) / 2 + slack * (y > 62 ? 0.4 : 0.9);
  const upperAngle = Math.atan2(elbowY - 48, elbowX - shoulder);
  const angle = Math.atan2(y - elbowY, x - elbowX);
  const bend = Math.atan2(
    Math.sin(angle) + Math.sin(upperAngle),
    Math.cos(angle) + Math.cos(upperAngle),
  );
  const beside = (atX: number, atY: number, heading: number, distance: number): string =>
    `${round(atX + Math.sin(heading) * distance)} ${round(atY - Math.cos(heading) * distance)}`;
  const top = (side: number): string => beside(shoulder, 48, upperAngle, side * 7);
  const elbow = (side: number): string => beside(elbowX, elbowY, bend, side * 8);
  const wrist = (side: number): string =>
    beside(x - Math.cos(angle) * 5, y - Math.sin(angle) * 5, angle, side * (look.cuff ?? 7));
  const outline = `M${top(1)}Q${elbow(1)} ${wrist(1)}L${wrist(-1)}Q${elbow(-1)} ${top(-1)}`;
  const palm = 'M-5-4l3-1q3-7 6-4l-1 4q8 0 7 5t-8 6q-5 0-7-2z';
  return {
    sleeve: solid(`${outline}A7 7 0 0 1 ${top(1)}`, look.sleeves ?? look.dress),
    hand: place(
      [x, y, 1, (angle * 180) / Math.PI],
      plain(palm, look.face.skin),
      line('M5-1h4M5 2h3', INK, 0.9),
    ),
  };
}

export function figure(look: Look, pose: Pose): Drawing {
  const [x, y, scale] = pose.at;
  const [[leftX, leftY], [rightX, rightY]] = pose.hands;
  const left = arm(look, [(x - leftX) / scale, (leftY - y) / scale]);
  const right = arm(look, [(rightX - x) / scale, (rightY - y) / scale]);
  const tilted: Placement = [0, 0, 1, pose.tilt ?? 0];
  const legsInView = y + BUILDS[look.build].hem * scale < 200;
  return [
    place(
      pose.at,
      look.cape ?? '',
      place(tilted, look.behindHead ?? ''),
      legsInView ? legs(look, pose.legs) : '',
      solid(BUILDS[look.build].path, look.dress),
      plain('M-7 24v15q7 8 14 0v-15z', darken(look.face.skin, 0.12)),
      look.trim ?? '',
      flip(left.sleeve),
      right.sleeve,
      place(tilted, drawFace(look.face, pose.mood, pose.turn ?? 0), look.overHead),
    ),
    pose.holding ?? '',
    place(pose.at, flip(left.hand), right.hand),
  ];
}
