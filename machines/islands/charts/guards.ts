/* What the names of the guards in the charts of Play mode mean. */
import type { EventObject } from 'xstate';
import { totalOf } from '../rules/dice';
import { seatsToAnswer } from '../rules/play';
import type { Play } from '../rules/play';
import { seatOn } from '../rules/play-moves';
import { hasWon } from '../rules/points';
import { colourOf } from '../rules/position';
import { giftReached, harbourPlaces } from '../rules/special/gifts';
import { isPartnerDue } from '../rules/special/paired-turns';
import { hasPlaceForLink } from '../rules/turn/building';
import { owesPicks } from '../rules/turn/income';
import { isOpeningOver, owesOpeningLink } from '../rules/turn/opening';
import { owesDiscards } from '../rules/turn/robbery';

export type Guard = (scope: {
  context: Pick<Play, 'position' | 'offer' | 'dice'>;
  event: EventObject;
}) => boolean;

export const GUARDS = {
  owesOpeningLink: ({ context }) => owesOpeningLink(context.position),
  isOpeningOver: ({ context }) => isOpeningOver(context.position),
  hasWon: ({ context }) => hasWon(context.position),
  isPartnerDue: ({ context }) => isPartnerDue(context.position),
  hasRolled: ({ context }) => context.position.turn.hasRolled,
  isSeven: ({ context: { dice } }) => dice !== null && totalOf(dice) === 7,
  owesPicks: ({ context }) => owesPicks(context.position),
  haveAllPicked: ({ context }) => !owesPicks(context.position),
  hasReachedFog: ({ context }) => context.position.turn.fogReached.length > 0,
  hasReachedGift: ({ context: { position } }) =>
    giftReached(position.board, colourOf(position.seat)) !== undefined,
  hasHarbourToPlace: ({ context: { position } }) =>
    harbourPlaces(position.board, colourOf(position.seat)).length > 0,
  hasFreeLink: ({ context: { position } }) =>
    position.turn.freeLinks > 0 && hasPlaceForLink(position),
  owesDiscards: ({ context }) => owesDiscards(context.position),
  haveAllDiscarded: ({ context }) => !owesDiscards(context.position),
  hasSeveralVictims: ({ context }) => context.position.turn.victims.length > 1,
  hasVictim: ({ context }) => context.position.turn.victims.length > 0,
  isFromOfferer: ({ context, event }) => seatOn(event) === context.position.seat,
  isAskedInTurn: ({ context: { offer } }) => offer?.isInTurn === true,
  haveAllDeclined: ({ context: { offer } }) => offer?.asking.length === 0,
  haveAllAnswered: ({ context: { offer } }) => offer !== null && seatsToAnswer(offer).length === 0,
} satisfies Record<string, Guard>;
