/* The small set-ups are put together from these. */

export const PERSON = { name: 'You' };
export const FRIEND = { name: 'Blue' };
export const BOT = { name: 'Maple', bot: { personality: 'cautious', difficulty: 'easy' } };
export const OTHER_BOT = { name: 'Rocco', bot: { personality: 'bold', difficulty: 'easy' } };

export const cash = (value) => ({ kind: 'cash', value });
export const RISKY_WHEEL = [cash(600), { kind: 'bankrupt' }, { kind: 'loseTurn' }];

export const puzzle = (answer, category = 'WORD') => ({ category, answer });

export const plainGame = (seats, answers, wedges = [cash(600), cash(600), cash(600)]) => ({
  seats,
  rounds: answers.map((answer) => ({ puzzle: puzzle(answer), wedges })),
  prices: { vowel: 250, minimumWin: 1000 },
});

/** Its one round is the final spin, on SASSY. */
export const fullShow = (seats, parts = {}, wedges = undefined) => ({
  ...plainGame(seats, ['SASSY'], wedges),
  fullShow: { tossUps: [], finalSpinExtra: 1000, ...parts },
});

export const tossUps = (...answers) =>
  answers.map((answer, index) => ({ puzzle: puzzle(answer), prize: 1000 * (index + 1) }));

/** B, C, D and A fill the second board, and leave a blank on the first. */
export const bonusRound = (seconds) => ({
  choices: [puzzle('BACON', 'FOOD'), puzzle('CABLE', 'THING')],
  prize: 40_000,
  seconds,
});
