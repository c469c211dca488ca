/* What the names of the guards in the charts of Play mode mean. */
import { totalOf } from '../rules/dice';
import type { Play } from '../rules/play';
import { hasWon } from '../rules/points';
import { hasPlaceForLink } from '../rules/turn/building';
import { owesPicks } from '../rules/turn/income';
import { isOpeningOver, owesOpeningLink } from '../rules/turn/opening';
import { owesDiscards } from '../rules/turn/robbery';

export type Guard = (scope: { context: Pick<Play, 'position' | 'offer' | 'dice'> }) => boolean;

export const GUARDS = {
  owesOpeningLink: ({ context }) => owesOpeningLink(context.position),
  isOpeningOver: ({ context }) => isOpeningOver(context.position),
  hasWon: ({ context }) => hasWon(context.position),
  hasRolled: ({ context }) => context.position.turn.hasRolled,
  isSeven: ({ context: { dice } }) => dice !== null && totalOf(dice) === 7,
  owesPicks: ({ context }) => owesPicks(context.position),
  hasReachedFog: ({ context }) => context.position.turn.fogReached.length > 0,
  hasFreeLink: ({ context: { position } }) =>
    position.turn.freeLinks > 0 && hasPlaceForLink(position),
  owesDiscards: ({ context }) => owesDiscards(context.position),
  hasSeveralVictims: ({ context }) => context.position.turn.victims.length > 1,
  hasVictim: ({ context }) => context.position.turn.victims.length > 0,
  hasSeatToAsk: ({ context: { offer } }) => offer !== null && offer.asking.length > 0,
} satisfies Record<string, Guard>;
