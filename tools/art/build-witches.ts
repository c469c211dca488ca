import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { writeTheme } from './theme/write-theme';
import { CAST } from './witches/cast';
import { coverSvg } from './witches/cover';
import { backdropSvg, bannerSvg } from './witches/night';
import { crystalBall, redoBomb, swapBomb, tileBack } from './witches/special-tiles';

await writeTheme(
  {
    id: 'witches',
    title: "Who's That Witch?",
    question: "Who's that witch?",
    colours: {
      background: '#000000',
      board: '#553963',
      border: '#7b2d8e',
      button: '#ff6600',
      buttonHover: '#ff8c42',
    },
    lettering: 'spooky',
    art: { back: tileBack(), swap: swapBomb(), redo: redoBomb(), bonus: crystalBall() },
    scenery: { banner: bannerSvg(), backdrop: backdropSvg() },
    listKey: 'witchImages',
    cast: CAST,
  },
  fileURLToPath(new URL('../../public/themes/witches', import.meta.url)),
);
await writeFile(new URL('../../src/witch/art/cover.svg', import.meta.url), coverSvg());
