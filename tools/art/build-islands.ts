import { writeFileSync } from 'node:fs';
import { CARD_FACES } from './islands/cards';
import { seaChart } from './islands/chart';
import { cover } from './islands/cover';
import { GOODS } from './islands/goods';
import { LANDS, landscape } from './islands/landscapes';
import { fogTile, landTile, seaTile, shoreTile } from './islands/tiles';

/** As many as `HexArt` chooses between. */
const VARIANTS = [0, 1, 2];

function write(path: string, drawing: string): void {
  writeFileSync(new URL(`../../src/islands/${path}.svg`, import.meta.url), drawing);
}

for (const variant of VARIANTS) {
  for (const land of LANDS) {
    write(`art/pictures/${land}-${variant}`, landTile(landscape(land, variant)));
  }
  write(`art/pictures/sea-${variant}`, seaTile(variant));
  write(`art/pictures/fog-${variant}`, fogTile(variant));
}
for (const { name, icon } of GOODS) {
  write(`art/pictures/${name}-icon`, icon);
}
for (const [card, face] of Object.entries(CARD_FACES)) {
  write(`art/pictures/${card}-card`, face);
}
write('art/pictures/shore', shoreTile());
write('art/pictures/chart', seaChart());
write('art/cover', cover());
