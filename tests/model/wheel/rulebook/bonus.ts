import { hiddenLetters, judged, nobodyWins, to, win } from './basics';

const planOf = (game) => game.setup.fullShow.bonus;
const winPrize = (game) => win(game, planOf(game).prize);

export const bonus = {
  picking: {
    PICK: (game, { place }) => ({ ...game, ...planOf(game).choices[place], phase: 'presenting' }),
  },
  presenting: { wait: (game) => ({ ...game, phase: 'giving', called: [...'RSTLNE'] }) },
  giving: { wait: to('consonants') },
  consonants: {
    CALL(game, { letter }) {
      const picks = [...game.picks, letter];
      return { ...game, picks, phase: picks.length < 3 ? 'consonants' : 'vowel' };
    },
  },
  vowel: {
    CALL(game, { letter }) {
      const picks = [...game.picks, letter];
      return { ...game, picks, phase: 'lighting', called: [...game.called, ...picks] };
    },
  },
  lighting: { wait: to('showing') },
  showing: {
    wait: (game) =>
      hiddenLetters(game).length === 0 ? winPrize(game) : { ...game, phase: 'guessing' },
  },
  guessing: {
    ...judged(winPrize, to('guessing')),
    PASS: nobodyWins,
    TIME_UP: nobodyWins,
  },
};
