import { GOLD, WHITE } from '../drawing/colour';
import {
  flat,
  glow,
  line,
  mirrored,
  oval,
  place,
  puff,
  row,
  solid,
  tube,
  type Drawing,
} from '../drawing/shapes';
import { tileSvg } from '../drawing/tile';
import { BARK, cloud, leaf, sky } from './habitats';

const FLYER = 'q7-8 14 1q7-9 14-1';

export function tileBack(): Drawing {
  const feather = [
    solid('M0 44Q-34 10 0-58Q30-20 20 6l-10 4 7 4Q12 34 0 44z', WHITE),
    line('M0 60V-36M0 22l-11-12M0 4l-12-13M0-4l11-13', '#17707a', 2.4),
  ];
  return [
    flat('M0 0h200v200H0z', '#17808c'),
    glow(100, 100, 110, '#35b5b0'),
    line('M12 12h176v176H12z', '#bdeee0', 2.5),
    flat(oval(100, 100, 54), GOLD),
    place([100, 100, 1.1, 30], feather),
    [
      leaf([20, 20, 0.5, 45], '#a5e08a'),
      leaf([180, 20, 0.5, 135], '#a5e08a'),
      leaf([180, 180, 0.5, 225], '#a5e08a'),
      leaf([20, 180, 0.5, 315], '#a5e08a'),
    ],
  ];
}

export function binoculars(): Drawing {
  const barrel = [
    solid('M18-58h28v20H18z', '#2d2c3c'),
    solid('M14-42h36l22 66H6z', '#2f8552'),
    solid(oval(40, 26, 35), '#2d2c3c'),
    solid(oval(40, 26, 26), '#6fd0ff'),
  ];
  return [
    sky(GOLD),
    place(
      [100, 102],
      solid('M-16-30h32v32h-32z', '#42425a'),
      mirrored(barrel),
      line('M-56 24q2-13 15-15M24 24q2-13 15-15', WHITE, 4),
    ),
  ];
}

export function gust(): Drawing {
  return [
    sky('#3f8fe0'),
    tube(
      'M22 78h92a24 24 0 1 0-24-26M16 104h142a22 22 0 1 0-20-32M32 130h78a22 22 0 1 1-22 24',
      WHITE,
      9,
    ),
    leaf([140, 150, 0.7, -30], '#f4661f'),
    leaf([24, 48, 0.6, -25]),
  ];
}

export function cuckoosEgg(): Drawing {
  return [
    sky('#f2705a'),
    solid(oval(100, 126, 78, 22), '#5f3b20'),
    solid(oval(52, 114, 19, 24) + oval(148, 114, 19, 24), '#7fdbe0'),
    solid('M100 26C140 26 160 138 100 140C40 138 60 26 100 26z', '#f6ecd9'),
    line('M92 50h1M112 64h1M80 84h1M102 110h1M122 104h1M78 112h1', BARK, 6),
    line('M66 84l16 12 12-16 14 16 12-14 15 8'),
    solid('M20 124Q100 152 180 124Q172 184 100 184T20 124z', '#b9823f'),
    line('M30 142q60 26 130 4M46 162q60 16 116-6M70 148l50 26M130 146l-56 28', '#6f4520', 2.5),
  ];
}

/** Deep in tone, since the title and the buttons are drawn over it. */
export function bannerSvg(): string {
  const bough = [
    leaf([-472, 10, 1.9, 20], '#2c8a5a'),
    leaf([-476, 70, 1.5, -5], '#23784a'),
    leaf([-420, -10, 1.3, 40], '#58b85f'),
    line(`M-340 40${FLYER}M-300 22${FLYER}`, '#bdeee0', 2.5),
  ];
  return tileSvg(
    [
      flat('M0 0h944v156H0z', '#0b3c49'),
      glow(472, -120, 270, '#17707a'),
      place([472, 0], mirrored(bough)),
    ],
    [944, 156],
  );
}

export function backdropSvg(): string {
  const tree = [
    flat('M-14 0l6-240h16l6 240z', BARK),
    flat(puff(0, -290, 110, 100, 13), '#3c9d4e'),
    flat(puff(-22, -316, 66, 56, 9), '#62bd5f'),
  ];
  return tileSvg(
    [
      flat('M0 0h1600v900H0z', '#7fcdf5'),
      glow(800, 900, 1000, '#e6f8ff'),
      glow(130, 190, 200, '#fff3b0'),
      flat(oval(130, 190, 58), '#ffe066'),
      cloud([1470, 200, 3.4]),
      cloud([190, 340, 2.4]),
      line(row([1400, 330], 56, 3, FLYER), '#0b3c49', 3),
      flat('M0 700q300-130 800-20t800-50v270H0z', '#9ad67f'),
      flat('M0 800q400-80 800 0t800-20v120H0z', '#62b85a'),
      place([100, 840], tree),
      place([1510, 850, 1.1], tree),
    ],
    [1600, 900],
  );
}
