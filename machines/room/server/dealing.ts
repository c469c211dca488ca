import { MEGABYTE, messageOf } from '../../kit';
import type { RoomDeal, RoomRules } from '../../kit';
import type { RoomRefusal } from '../refusals';
import type { Deal } from './journal';

/** Each deal is stored, and much of it goes to every device. A shipped one has a few kB. */
const MOST_SETUP_CHARACTERS = MEGABYTE / 2;

/** A deal of the host's plan, or why there can be none. */
export function dealFrom(
  rules: RoomRules,
  plan: unknown,
  request: RoomDeal<unknown>,
): Deal | RoomRefusal {
  try {
    const setup = rules.deal(plan, request);
    if (JSON.stringify(setup).length > MOST_SETUP_CHARACTERS) {
      return { code: 'unplayable', cause: 'its texts are too long' };
    }
    // The record must open on the players' devices.
    rules.game.setupSchema.parse(setup);
    return { seed: request.seed, setup };
  } catch (error) {
    return { code: 'unplayable', cause: messageOf(error).slice(0, 300) };
  }
}
