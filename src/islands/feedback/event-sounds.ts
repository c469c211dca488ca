import type { GameEvent } from '../../../machines/islands';
import type { Note } from '../../app/sound/sound';
import { buildingSound, chime, findingSound, MENACE, SPLASH } from './sounds';

export function soundOf(event: GameEvent, viewer: number | null): Note[] {
  switch (event.type) {
    case 'turnBegan':
      return event.seat === viewer ? chime([523, 784]) : [];
    case 'rolled':
      return event.total === 7 ? MENACE : chime([587, 784]);
    case 'received':
      return event.seat === viewer ? chime([880, 1175]) : [];
    case 'built':
      return buildingSound(event.kind);
    case 'shipMoved':
    case 'pirateLeft':
      return [SPLASH];
    case 'harbourPlaced':
      return buildingSound('settlement');
    case 'discovered':
      return findingSound(event.tile.terrain);
    case 'robberMoved':
    case 'monopolised':
      return MENACE;
    case 'pirateMoved':
      return [SPLASH, ...MENACE];
    case 'bought':
    case 'played':
    case 'traded':
    case 'tradedWithBank':
      return chime([659, 880]);
    case 'bonusEarned':
    case 'giftTaken':
    case 'awarded':
    case 'won':
      return chime([523, 659, 784, 1047, 1319]);
    default:
      return [];
  }
}
