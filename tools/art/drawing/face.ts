import { darken, INK, mix } from './colour';
import { flat, flip, line, oval, place, plain, solid, type Drawing } from './shapes';

export type Mood = 'smile' | 'laugh' | 'sly' | 'stern' | 'gasp' | 'wink' | 'calm';

const JAWS = {
  round: 'M-29 0C-29-40 29-40 29 0C32 22 16 31 0 31S-32 22-29 0z',
  heart: 'M-27-2C-27-40 27-40 27-2C27 18 12 30 0 34C-12 30-27 18-27-2z',
  oval: 'M-26-2C-26-40 26-40 26-2C27 22 13 34 0 34S-27 22-26-2z',
  long: 'M-24-4C-24-42 24-42 24-4Q26 10 18 22Q10 38 0 39Q-10 38-18 22Q-26 10-24-4z',
  square: 'M-26-4C-26-40 26-40 26-4L25 18Q20 35 0 36Q-20 35-25 18z',
  jowly: 'M-26-6C-26-40 26-40 26-6C40 12 32 30 13 33Q0 41-13 33C-32 30-40 12-26-6z',
  gaunt: 'M-25-4C-25-40 25-40 25-4Q33 12 20 23Q13 28 11 37Q3 48-7 39Q-11 28-20 23Q-33 12-25-4z',
};

const NOSES = {
  button: 'M-3 12q3 3.5 6 0',
  straight: 'M2 4l3 9q-2 2.5-6 2',
  broad: 'M-4 9c-5 5 0 7 4 7s9-2 4-7',
  hook: 'M-1 0C8-1 19 9 19 21Q10 15 3 16Q-4 16-4 12',
  bulb: 'M-3 3C-4 7-9 9-7 14S7 19 8 13S4 7 3 3',
};

const BROWS: Record<Mood, string> = {
  smile: 'M6-10q7-4 13 0',
  laugh: 'M6-10q7-5 13 0',
  sly: 'M5-6q9-8 15-5',
  stern: 'M5-6l14-4',
  gasp: 'M6-14q7-3 13 3',
  wink: 'M6-10q7-5 13-1',
  calm: 'M6-8q7-4 13-1',
};

export interface Face {
  skin: string;
  jaw: keyof typeof JAWS;
  nose: keyof typeof NOSES;
  eyes: 'wide' | 'almond' | 'beady';
  iris?: string;
  lips?: string;
  eyeshadow?: string;
  wrinkled?: boolean;
  /** Glasses or freckles, which turn with the features. */
  extras?: Drawing;
}

function openEye(face: Face, mood: Mood, gaze: number): Drawing {
  const height = { wide: 7, almond: 5.2, beady: 4.8 }[face.eyes];
  const width = face.eyes === 'beady' ? 5 : 7;
  const pupil = mood === 'gasp' ? 3 : height * 0.74;
  const lidded = mood === 'sly' || mood === 'stern';
  const lid = `M${12 - width} 1a${width} ${height - 0.5} 0 0 1 ${width * 2} 0`;
  const lashes = face.eyes === 'beady' ? '' : 'l3-3';
  return [
    flat(oval(12, 2, width, height), '#ffffff'),
    flat(oval(11.5 + gaze, 2.4, pupil), face.iris ?? '#5a3420'),
    flat(oval(11.5 + gaze, 2.4, pupil * 0.6), INK),
    lidded ? flat(`${lid}z`, face.eyeshadow ?? darken(face.skin, 0.15)) : '',
    line((lidded ? `M${12 - width} 1l${width * 2}-1` : lid) + lashes, INK, 2.1),
  ];
}

/** `side` is 1 for the eye on the right of the picture and -1 for the other. */
function eye(face: Face, mood: Mood, turn: number, side: number): Drawing {
  const smiling = mood === 'laugh' || (mood === 'wink' && side === 1);
  const shut = smiling || mood === 'calm';
  const gaze = turn * 0.35;
  const parts = [
    flat(oval(18, 14, 5.5, 3.8), '#ff4f6d', 0.26),
    face.eyeshadow ? flat(oval(13, -2, 8, 6), face.eyeshadow) : '',
    shut
      ? line(smiling ? 'M6 4q6-8 13 0' : 'M6 2q6 6 13 0l2-1', INK, 2.3)
      : openEye(face, mood, gaze * side),
    line(BROWS[mood], INK, 2),
    face.wrinkled
      ? line('M8 10q5 2 10-1M12 16q4 4 3 9M0-17q6-1 10 0', darken(face.skin, 0.35), 1.1)
      : '',
  ];
  const glint = shut
    ? ''
    : flat(
        oval(side * 11.5 + gaze - 1.4, mood === 'sly' || mood === 'stern' ? 2.8 : 0.6, 1.3),
        '#ffffff',
      );
  return [side === 1 ? parts : flip(parts), glint];
}

function mouth({ lips, wrinkled }: Face, mood: Mood): Drawing {
  if (mood === 'gasp') {
    return [flat(oval(0, 23, 4.5, 5.5), lips ?? INK), flat(oval(0, 23, 3, 4), '#5c1030')];
  }
  if (mood === 'laugh' || mood === 'wink') {
    const grin = 'M-10 19q10 2 20 0q-2 10-10 10t-10-10z';
    return [
      flat(grin, '#5c1030'),
      flat(oval(0, 26.5, 4.5, 2.3), '#ff7b8a'),
      flat(wrinkled ? 'M-6 20h4v4h-4zM2 20h4v3h-4z' : 'M-9 19.5h18l-2 3.5h-14z', '#ffffff'),
      line(grin, lips ?? INK, 1.6),
    ];
  }
  const curve = {
    smile: 'M-9 20q9 7 18 0',
    calm: 'M-7 21q7 4 14 0',
    sly: 'M-7 22q9 4 16-3',
    stern: 'M-7 23q7-2 14 0',
  }[mood];
  const lipstick = lips ? flat('M-8 22q5-4 8-2q3-2 8 1q-3 6-8 6t-8-5z', lips) : '';
  return [lipstick, line(curve, INK, lips ? 1.2 : 1.9)];
}

/** A head about 56 wide, centred between the eyes. `turn` slides the features for a side glance. */
export function drawFace(face: Face, mood: Mood, turn: number): Drawing {
  const prominent = face.nose === 'hook' || face.nose === 'bulb';
  const nose = prominent
    ? plain(NOSES[face.nose], mix(face.skin, '#ff6a5a', 0.16))
    : line(NOSES[face.nose], darken(face.skin, 0.5));
  return [
    plain(oval(-27, 6, 5, 6) + oval(27, 6, 5, 6), face.skin),
    solid(JAWS[face.jaw], face.skin),
    place(
      [turn, 0],
      eye(face, mood, turn, 1),
      eye(face, mood, turn, -1),
      mouth(face, mood),
      face.extras ?? '',
      turn < 0 ? flip(nose) : nose,
    ),
  ];
}
