import { isBot, judged, nobodyWins, seatsOf, win } from './basics';

export const seatsIn = (game) => seatsOf(game).filter((seat) => !game.out.includes(seat));

const goOn = (game) =>
  seatsIn(game).length === 0 || game.blanks === 0
    ? nobodyWins(game)
    : { ...game, phase: 'looking' };

/** A bot is asked once for each cell. One that has waited is not asked again after a wrong answer. */
function askBots(game) {
  const unasked = seatsIn(game).filter((seat) => isBot(game, seat) && !game.waited.includes(seat));
  return { ...game, unasked, phase: unasked.length > 0 ? 'asking a bot' : 'turning' };
}

/** The first to be asked goes round with the cells, so that no bot is always quicker. */
function botBeingAsked(game) {
  const bots = seatsIn(game).filter((seat) => isBot(game, seat));
  return bots
    .map((_, place) => bots[(game.blanks + place) % bots.length])
    .find((seat) => game.unasked.includes(seat));
}

const BUZZ = (game, { seat }) => ({ ...game, phase: 'answering', seat });
const lockOut = (game) => ({ ...game, phase: 'locked out', out: [...game.out, game.seat] });

export const tossUp = {
  any: { GIVE_TURN: BUZZ, SKIP_PUZZLE: nobodyWins },
  ready: { wait: goOn },
  looking: { BUZZ, wait: askBots },
  'asking a bot': {
    BUZZ,
    WAIT: (game) => askBots({ ...game, waited: [...game.waited, botBeingAsked(game)] }),
  },
  turning: { BUZZ, TURN_CELL: (game) => goOn({ ...game, blanks: game.blanks - 1, waited: [] }) },
  answering: {
    ...judged((game) => win(game, game.prize), lockOut),
    PASS: lockOut,
  },
  'locked out': { wait: goOn },
};
