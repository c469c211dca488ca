import { lighten } from './colour';
import { flat, line, mirrored, oval, plain, solid, tube, type Drawing } from './shapes';

const FRINGES = {
  parted: 'M0-24Q-8-8-29 2C-38-48 38-48 29 2Q8-8 0-24z',
  swept: 'M12-23Q-4-8-30-2C-36-48 38-48 30 4Q20-8 12-23z',
  blunt: 'M-30 4C-38-48 38-48 30 4L24-12L10-13L8-20L5-13H-24z',
  tousled: 'M-30 6C-40-48 40-48 30 6L22-14L17-9L9-20L2-11L-6-20L-15-10L-20-15z',
  peaked: 'M0-17Q-12-30-21-16L-27 6C-40-48 40-48 27 6L21-16Q12-30 0-17z',
  curly:
    'M-30 2q-8-10 0-17q-2-15 12-16q6-11 18-6q12-5 18 6q14 1 12 16q8 7 0 17q-8-3-8-14q-10 2-13-8q-8 7-16 0q-4 10-15 8q0 11-8 14z',
};

const LENGTHS = {
  bob: 'M-32-10C-30-46 30-46 32-10Q44 30 24 34H-24Q-44 30-32-10z',
  flicked: 'M-32-10C-30-48 30-48 32-10Q32 22 47 16Q46 38 22 35H-22Q-46 38-47 16Q-32 22-32-10z',
  straight: 'M-31-10C-30-46 30-46 31-10Q35 40 41 88L28 80L20 90H-20L-28 80L-41 88Q-35 40-31-10z',
  waves:
    'M-31-12C-30-46 30-46 31-12C46 4 34 18 46 32S42 58 52 72Q30 88 0 70Q-30 88-52 72C-42 58-58 46-46 32S-46 4-31-12z',
  wild: 'M0-38L22-42L28-30L48-30L42-16L60-6L46 4L60 22L44 24L50 48L30 38H-30L-50 48L-44 24L-60 22L-46 4L-60-6L-42-16L-48-30L-28-30L-22-42z',
};

export function fringe(style: keyof typeof FRINGES, colour: string): Drawing {
  return [
    solid(FRINGES[style], colour),
    line('M-22-19q4-8 12-10M14-29q4 2 7 6', lighten(colour, 0.38), 2.2),
  ];
}

/** The hair behind the head and shoulders. */
export function tresses(style: keyof typeof LENGTHS, colour: string): Drawing {
  return [
    solid(LENGTHS[style], colour),
    mirrored(line('M32 6q4 12 0 22', lighten(colour, 0.22), 1.4)),
  ];
}

/** A plait hanging from the origin. */
export function plait(colour: string, ribbon: string, links = 5): Drawing {
  const end = links * 9;
  return [
    plain(`M0 ${end - 6}q-9 10-6 19l6-4l6 4q3-9-6-19z`, colour),
    Array.from({ length: links }, (_, index) =>
      solid(oval(index % 2, end - 9 - index * 9, 6, 7), colour),
    ),
    tube(`M-4 ${end - 2}h8`, ribbon, 3),
  ];
}

export function pointedHat(colour: string, band: string): Drawing {
  return [
    solid('M-54-18Q-30-36 0-35T54-24Q40-11 0-15T-54-18z', colour),
    solid('M-25-27Q-16-52-4-70Q14-82 36-62Q20-66 13-59Q18-42 25-29Q0-20-25-27z', colour),
    plain('M-25-27l4-10q20 6 42-1l4 9q-25 9-50 2z', band),
    line('M-14-45q4-12 11-20', lighten(colour, 0.3), 2),
  ];
}

export function spectacles(colour: string): Drawing {
  return line(`${oval(-12, 2, 10)}${oval(12, 2, 10)}M-2 1h4`, colour, 1.8);
}

export function headscarf(colour: string, spots: string): Drawing {
  return [
    mirrored(solid('M0 40q16-4 22 14q-16 2-22-14z', colour)),
    solid('M-28 16C-54-20-20-44 0-46C20-44 54-20 28 16C28-10 14-22 0-23S-28-10-28 16z', colour),
    mirrored(flat(oval(7, -35, 3) + oval(21, -26, 3) + oval(30, -11, 2.5), spots)),
  ];
}
