import { setup } from 'xstate';
import { timedMove } from '../../kit';
import type { TimedMove } from '../../kit';
import type { Play } from '../rules/play';
import { isStalemate, isStandstill } from '../rules/stalemate';
import { openingMachine } from './opening.machine';
import { fromParent, handDown, OUTER_SETUP } from './play.setup';
import { turnMachine } from './turn.machine';

/** A move and not a guard, so that a record which went on past a stalemate still replays. */
const callIfStalemate = ({ context }: { context: Play }): TimedMove | null =>
  isStalemate(context.position) || isStandstill(context)
    ? { move: { type: 'STALEMATE' }, delay: 0 }
    : null;

const LEADER_WINS = { target: 'won', actions: 'passToLeader' } as const;

export const playMachine = setup({
  ...OUTER_SETUP,
  actors: { opening: openingMachine, turn: turnMachine, timedMove },
}).createMachine({
  id: 'islands-play',
  description: 'The whole game: the opening, and then turns until someone has the points.',
  context: fromParent,
  initial: 'opening',
  on: { GAME_CHANGED: { actions: 'keepChange' } },
  states: {
    opening: {
      description: 'The first settlements are placed.',
      invoke: {
        id: 'opening',
        src: 'opening',
        input: handDown,
        onDone: { target: 'turn', actions: ['logPoints', 'passToFirstSeat'] },
      },
      on: { END_EARLY: LEADER_WINS },
    },
    turn: {
      description: 'The next seat plays. At a stalemate, or if the host ends it, the leader wins.',
      entry: 'logTurn',
      invoke: [
        {
          id: 'turn',
          src: 'turn',
          input: handDown,
          onDone: { target: 'judging', actions: 'logPoints' },
        },
        { id: 'stalemate', src: 'timedMove', input: callIfStalemate },
      ],
      on: { STALEMATE: LEADER_WINS, END_EARLY: LEADER_WINS },
    },
    judging: {
      description:
        'Only the player whose turn it was can win. If turns are paired, a partner follows the roller.',
      always: [
        { guard: 'hasWon', target: 'won' },
        { guard: 'isPartnerDue', target: 'turn', actions: 'passToPartner' },
        { target: 'turn', actions: 'passToNextSeat' },
      ],
    },
    won: {
      description: 'The standings show, with every point card.',
      entry: 'logWinner',
    },
  },
});
