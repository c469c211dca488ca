import type { TableCue, TableView } from '../../../machines/islands';
import type { Note } from '../../app/sound/sound';
import { buildingSound, chime, findingSound, MENACE, RATTLE, SPLASH } from './sounds';

export function soundOf({ board, roll }: TableView, cue: TableCue): Note[] {
  if (cue.type === 'diceLanded') {
    return roll?.total === 7 ? MENACE : chime([587, 784]);
  }
  const { move } = cue;
  switch (move.type) {
    case 'REVEAL':
      return findingSound(board.tiles[move.hex]?.terrain);
    case 'PLACE':
      return buildingSound(move.kind);
    case 'REMOVE':
      return [{ wave: 'sine', pitch: 300, slideTo: 620, length: 0.12 }];
    case 'MOVE_ROBBER':
      return MENACE;
    case 'MOVE_PIRATE':
      return [SPLASH, ...MENACE];
    case 'PIRATE_TO_FRAME':
      return [SPLASH];
    case 'PLACE_HARBOUR':
      return buildingSound('settlement');
    case 'ROLL':
      return RATTLE;
  }
}
