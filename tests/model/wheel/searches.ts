import { dealShow, ENGLISH, roundIn } from '../../../machines/wheel';
import { WAIT } from '../harness/model';
import type { PlayOut, Search } from '../harness/model';
import { anyMove } from '../harness/paths';
import {
  bonusRound,
  BOT,
  cash,
  FRIEND,
  fullShow,
  OTHER_BOT,
  PERSON,
  plainGame,
  puzzle,
  RISKY_WHEEL,
  tossUps,
} from './setups';
import {
  buzzIn,
  byFacts,
  byWinners,
  CONTINUE,
  hit,
  miss,
  showIsIn,
  solve,
  SPIN,
  START,
  trying,
  withDesk,
} from './steps';

const spinsIn = (snapshot) => roundIn(snapshot).log.filter(({ type }) => type === 'spun').length;

export const rounds: Search[] = [
  {
    name: 'a person and a bot, until the vowels run out',
    setup: plainGame([PERSON, BOT], ['SASSY']),
    moves: trying('SYZAU'),
    differBy: (snapshot) => [roundIn(snapshot).seat, roundIn(snapshot).money.map(Boolean)],
    stopWhen: showIsIn('RoundEnd'),
  },
  {
    name: 'only vowels left, and just the price of one',
    setup: plainGame([PERSON, FRIEND], ["ÉTAT'"], Array(3).fill(cash(125))),
    lead: [START, WAIT, ...SPIN, ...hit('T')],
    moves: trying('EU', { without: ['CANCEL'] }),
    differBy: byFacts('seat', 'stuckTurns', 'money'),
  },
  {
    name: 'a last vowel to buy',
    setup: plainGame([PERSON], ['ABBA']),
    moves: trying('BA', { without: ['SOLVE'] }),
    differBy: byFacts('called'),
  },
  {
    name: 'penalty wedges, with money on the table',
    setup: plainGame([PERSON, FRIEND], ['SPRY FOX'], RISKY_WHEEL),
    // Cash, Lose a Turn, cash, Bankrupt
    seed: 9,
    moves: trying('SP', { without: ['SOLVE', 'BUY_VOWEL'] }),
    differBy: spinsIn,
    stopWhen: (snapshot) => spinsIn(snapshot) > 4,
  },
  {
    name: 'three rounds for two seats',
    setup: plainGame([PERSON, FRIEND], ['ONE', 'TWO', 'SIX']),
    moves: trying('', { without: ['SPIN', 'CANCEL'] }),
    differBy: byWinners,
  },
];

export const tossUpSearches: Search[] = [
  {
    name: 'a toss-up against two bots',
    setup: fullShow([PERSON, BOT, OTHER_BOT], { tossUps: tossUps('OX') }),
    moves: trying(''),
    differBy: (snapshot) => {
      const { out = [], unturned, waiting } = roundIn(snapshot);
      return [out.length, unturned, waiting?.length];
    },
    stopWhen: showIsIn('RoundStart'),
  },
  {
    name: 'two toss-ups, for the right to start',
    setup: fullShow([PERSON, FRIEND], { tossUps: tossUps('OX', 'UP') }),
    moves: trying('', { without: ['TURN_CELL', 'PASS'] }),
    differBy: (snapshot) => [byWinners(snapshot), roundIn(snapshot).out?.length],
    stopWhen: showIsIn('RoundStart'),
  },
  {
    name: 'a tie between the second and third seats',
    setup: fullShow([BOT, PERSON, FRIEND], {
      tossUps: tossUps('OX'),
      tieBreak: puzzle('UP'),
      bonus: bonusRound(null),
    }),
    lead: [START, ...buzzIn(1, 'ox'), WAIT, ...SPIN, ...miss('Z'), ...hit('A'), ...solve('sassy')],
    moves: trying('', { without: ['TURN_CELL', 'PASS', 'PICK'] }),
    differBy: (snapshot) => [byWinners(snapshot), roundIn(snapshot).out?.length],
  },
];

export const finalSpins: Search[] = [
  {
    name: 'a final spin by a person',
    setup: fullShow([PERSON, BOT]),
    moves: trying('SAYZ'),
    differBy: (snapshot) => [roundIn(snapshot).seat, roundIn(snapshot).called.length > 2],
  },
  {
    name: 'a final spin by a bot, again after each penalty wedge',
    setup: fullShow([BOT], {}, RISKY_WHEEL),
    // Bankrupt, Lose a Turn, cash
    seed: 58,
    moves: trying('SAY', { without: ['SOLVE'] }),
    differBy: (snapshot) => [spinsIn(snapshot), roundIn(snapshot).called.length],
  },
];

const bonusSearch = (name, seat, seconds): Search => ({
  name,
  setup: fullShow([seat], { bonus: bonusRound(seconds) }),
  lead: [START, WAIT, ...SPIN, ...hit('A'), ...solve('sassy'), CONTINUE],
  moves: trying('BCDA'),
  differBy: (snapshot) => [roundIn(snapshot).puzzle, roundIn(snapshot).picks.length],
});

export const bonusRounds = [
  bonusSearch('a bonus round against the clock', PERSON, 30),
  bonusSearch('a bonus round for a bot, with the clock off', BOT, null),
  {
    name: 'a shared win, which the bonus prize does not part',
    setup: fullShow([PERSON, FRIEND], { tossUps: tossUps('OX'), bonus: bonusRound(null) }),
    lead: [START, ...buzzIn(1, 'ox'), WAIT, ...SPIN, ...miss('Z'), ...hit('A'), ...solve('sassy')],
    moves: trying('BCDA', { without: ['PASS'] }),
    differBy: (snapshot) => roundIn(snapshot).picks?.length,
  },
];

const withSpare = (setup) => ({ ...setup, spares: [puzzle('SAY', 'SPARE')] });

export const hostedGames: Search[] = [
  {
    name: 'a round with a host',
    setup: withSpare(plainGame([PERSON, FRIEND], ['SASSY'])),
    moves: withDesk(trying('S', { without: ['BUY_VOWEL'] })),
    differBy: byFacts('seat', 'puzzle'),
  },
  {
    name: 'a toss-up and a final spin with a host',
    setup: withSpare(fullShow([PERSON, FRIEND], { tossUps: tossUps('OX') })),
    moves: withDesk(trying('S', { without: ['TURN_CELL'] })),
    differBy: byFacts('seat', 'puzzle'),
  },
  {
    ...bonusSearch('a bonus round with a host', PERSON, 30),
    moves: withDesk(trying('BCDA'), { without: ['ADJUST_SCORE'] }),
  },
];

const PUZZLES = [
  'CRÈME BRÛLÉE',
  "NEW YEAR'S EVE",
  'ROUTE 66',
  'JACK-IN-THE-BOX',
  'RHYTHM',
  'SALT & PEPPER',
  'HUMPBACK WHALE',
  'PHOTO FINISH',
  'TOWN SQUARE',
  'JIGSAW PUZZLE',
].map((answer, index) => puzzle(answer, `CATEGORY ${index}`));

/** Flicks the wheel either way, and seldom solves, so that the boards fill. */
function playPatiently(snapshot, legal, random) {
  const without =
    random.int(1, 4) > 1 && legal.some(({ type }) => type === 'SPIN') ? ['SOLVE'] : [];
  const mayWait = snapshot.pause && random.int(1, 4) > 1;
  const move = mayWait
    ? WAIT
    : anyMove(snapshot, trying([...ENGLISH.letters], { without })(snapshot, legal), random);
  return move?.type === 'SPIN' ? { ...move, speed: random.pick([-700, -200, 450]) } : move;
}

export const wholeShows: PlayOut[] = ['plain', 'full'].map((format, seed) => ({
  name: `a ${format} game on the real wheel`,
  setup: dealShow({ puzzles: PUZZLES, seats: [PERSON, BOT, FRIEND], seed, format }),
  seed,
  choose: playPatiently,
}));
