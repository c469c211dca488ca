import { fileURLToPath } from 'node:url';
import {
  backdropSvg,
  bannerSvg,
  binoculars,
  cuckoosEgg,
  gust,
  tileBack,
} from './birds/birdwatching';
import { COAST_BIRDS } from './birds/coast';
import { GRASSLAND_BIRDS } from './birds/grassland';
import { TROPICAL_BIRDS } from './birds/tropics';
import { WETLAND_BIRDS } from './birds/wetland';
import { WOODLAND_BIRDS } from './birds/woods';
import { writeTheme } from './theme/write-theme';

await writeTheme(
  {
    id: 'world-birds',
    title: "Who's That Bird?",
    question: "Who's that bird?",
    groupRule: 'together',
    colours: {
      background: '#0b3c49',
      board: '#14606b',
      border: '#96693a',
      button: '#ffc53d',
      buttonHover: '#ffdf80',
    },
    art: { back: tileBack(), swap: gust(), redo: cuckoosEgg(), bonus: binoculars() },
    scenery: { banner: bannerSvg(), backdrop: backdropSvg() },
    listKey: 'images',
    cast: [
      ...TROPICAL_BIRDS,
      ...COAST_BIRDS,
      ...WETLAND_BIRDS,
      ...WOODLAND_BIRDS,
      ...GRASSLAND_BIRDS,
    ],
  },
  fileURLToPath(new URL('../../public/themes/world-birds', import.meta.url)),
);
