import { openShow } from '../rules/show';
import { BANK, opened, wheelSetup } from './wheel.setup';

export const wheelMachine = wheelSetup.createMachine({
  id: 'wheel',
  description: 'The show: the most money banked wins. The plain game has only ordinary rounds.',
  context: ({ input }) => openShow(input.setup, input.seed),
  initial: 'Idle',
  on: {
    ADJUST_SCORE: { actions: 'adjustScore' },
    END_EARLY: { target: '.GameEnd', actions: 'keepPrizes' },
  },
  states: {
    Idle: { description: 'The title is on the screen.', on: { START: 'Opening' } },
    Opening: {
      description: 'Two toss-ups open the full show, and the second decides who starts.',
      always: [{ guard: 'hasAnotherTossUp', target: 'TossUp' }, { target: 'RoundStart' }],
    },
    TossUp: {
      description: 'The first right answer takes the prize.',
      entry: 'openTossUp',
      invoke: {
        id: 'tossUp',
        src: 'tossUp',
        input: opened('tossUp'),
        onDone: { target: 'Opening', actions: BANK },
      },
      on: { REPLACE_PUZZLE: { target: 'TossUp', reenter: true } },
    },
    RoundStart: {
      description: 'The host gives the category, and the blank puzzle appears.',
      entry: 'openRound',
      tags: 'intro',
      after: { introTime: [{ guard: 'isFinalSpin', target: 'FinalSpin' }, { target: 'Round' }] },
    },
    Round: {
      description: "The round's own chart plays the puzzle out.",
      invoke: {
        id: 'round',
        src: 'round',
        input: opened('round'),
        onDone: { target: 'RoundEnd', actions: BANK },
      },
      on: { REPLACE_PUZZLE: { target: 'RoundStart', actions: 'keepPrizes' } },
    },
    FinalSpin: {
      description: "The full show's last round, with one spin for everyone.",
      invoke: {
        id: 'finalSpin',
        src: 'finalSpin',
        input: opened('finalSpin'),
        onDone: { target: 'RoundEnd', actions: BANK },
      },
      on: { REPLACE_PUZZLE: 'RoundStart' },
    },
    RoundEnd: {
      description: 'The summary shows the winner, the earnings and the full board.',
      on: { CONTINUE: 'NextRound' },
    },
    NextRound: {
      description: 'The next seat starts the next round, if there is one.',
      always: [
        { guard: 'hasAnotherRound', target: 'RoundStart', actions: 'countRound' },
        { guard: 'needsTieBreak', target: 'TieBreak' },
        { target: 'Closing' },
      ],
    },
    TieBreak: {
      description: 'A toss-up among the leaders. If nobody wins it, the tie is shared.',
      entry: 'openTieBreak',
      invoke: {
        id: 'tieBreak',
        src: 'tossUp',
        input: opened('tossUp'),
        onDone: { target: 'Closing', actions: [BANK, 'noteTieBreakWinner'] },
      },
    },
    Closing: {
      description: 'The winner is settled.',
      always: [{ guard: 'hasBonusRound', target: 'BonusRound' }, { target: 'GameEnd' }],
    },
    BonusRound: {
      description: 'The leader, or the earlier seat of a shared lead, plays for the prize.',
      entry: 'openBonus',
      invoke: {
        id: 'bonus',
        src: 'bonus',
        input: opened('bonus'),
        onDone: { target: 'GameEnd', actions: BANK },
      },
    },
    GameEnd: { description: 'The standings. A tie shares the win.', entry: 'announceStandings' },
  },
});
