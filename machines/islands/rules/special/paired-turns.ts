import * as z from 'zod/mini';
import { hasRule } from '../board/board';
import { isLargeGame } from '../cards';
import { passTurnTo, withTurn } from '../position';
import type { Position } from '../position';
import type { SpecialRule } from './rule';

const schema = z.strictObject({});

const SEATS_TO_PARTNER = 3;

export const pairedTurns: SpecialRule<z.infer<typeof schema>> = {
  title: 'Paired turns',
  schema,
  lay: () => ({ name: 'pairedTurns' }),
  whyNotMade: (_, { turn }, move) =>
    move === 'OFFER' && turn.pairedWith !== null ? 'noOffersWhenPaired' : undefined,
  describe: (_, players) =>
    isLargeGame(players)
      ? 'After each turn, the third player on acts without rolling. They may build, buy, play a card and trade with the bank, but not with players.'
      : undefined,
};

const isPaired = ({ board, players }: Position): boolean =>
  isLargeGame(players.length) && hasRule(board, 'pairedTurns');

export const turnsInRound = (position: Position): number =>
  position.players.length * (isPaired(position) ? 2 : 1);

export const isPartnerDue = (position: Position): boolean =>
  position.turn.pairedWith === null && isPaired(position);

export function passToPartner(position: Position): Position {
  const { seat, players } = position;
  const passed = passTurnTo(position, (seat + SEATS_TO_PARTNER) % players.length);
  return withTurn(passed, { hasRolled: true, pairedWith: seat });
}
