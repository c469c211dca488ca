import { sampleSetup } from '../../../machines/witch/sample';
import { witch } from '../../../machines/witch';
import { deskMoves } from '../harness/paths';
import type { PlayOut, Search } from '../harness/model';

const flips = (...squares) => squares.map((square) => ({ type: 'FLIP', square }));
const naming = (pair) => ({ type: 'NAME', name: sampleSetup.pairs[pair].name });

//   bonus  0  swap
//     1    2   1
//   redo   0   2
const twoPlayers = sampleSetup;

// The bonus is hemmed in by the first two pairs.
const hemmedIn = { ...sampleSetup, players: 1, tiles: ['bonus', 0, 0, 1, 1, 2, 'swap', 'redo', 2] };

// Words that belong together, with no name to give.
const words = {
  ...sampleSetup,
  hasNaming: false,
  pairs: [
    ['dog', 'perro'],
    ['cat', 'gato'],
    ['cow', 'vaca'],
  ].map(([text, twin], name) => ({ name, text, twin: { text: twin } })),
  twinSquares: [1, 5, 8],
};

export const searches: Search[] = [
  {
    name: 'a new board',
    setup: twoPlayers,
    differBy: ({ context }) => [context.finished.length, context.seat],
  },
  {
    name: 'a bonus with no covered neighbour',
    setup: hemmedIn,
    lead: [...flips(1, 2), naming(0), ...flips(3, 4), naming(1)],
    differBy: ({ context }) => [context.finished.length, context.turned],
  },
  {
    name: 'a board of words',
    setup: words,
    differBy: ({ context }) => context.finished.length,
  },
  {
    name: 'a host at the desk',
    setup: twoPlayers,
    lead: flips(1),
    moves: (snapshot, legal) => [
      ...legal.filter(({ square }) => square === 7),
      ...deskMoves(witch, snapshot),
    ],
    differBy: ({ context }) => context.seat,
  },
];

/** Random flips seldom find a pair, so this player finds the twin more often than not. */
function withAGoodMemory({ context: { turned, tiles }, pause }, legal, random) {
  const twin =
    turned.length === 1 && legal.find(({ square }) => tiles[square] === tiles[turned[0]]);
  if (legal.length === 0 || (pause && random.float() < 0.5)) {
    return undefined;
  }
  return twin && random.float() < 0.7 ? twin : random.pick(legal);
}

export const playOuts: PlayOut[] = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ({
  name: `a whole game, seed ${seed}`,
  setup: { ...(seed > 6 ? words : twoPlayers), players: 1 + (seed % 4) },
  seed,
  choose: withAGoodMemory,
}));
