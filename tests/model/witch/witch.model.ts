import { expect } from 'vitest';
import { witch } from '../../../machines/witch';
import { defineModel } from '../harness/model';
import { playOuts, searches } from './boards';
import { covered, coveredAround, faces, nextToMove, open, update } from './rulebook';

const isWon = ({ named, setup, isEnded }) => isEnded || named.length === setup.pairs.length;

function expectedMoves(game) {
  if (game.news === 'match') {
    const ticked = game.named.map((pair) => game.setup.pairs[pair].name);
    return [...game.setup.names.keys()]
      .filter((name) => !ticked.includes(name))
      .map((name) => ({ type: 'NAME', name }));
  }
  return game.news === 'swap' || isWon(game)
    ? []
    : covered(game).map((square) => ({ type: 'FLIP', square }));
}

/** The state shows this news, and its last cue tells of it. */
function showing(news, cue, more = (seen) => seen) {
  return (seen) => {
    const told = seen.step.type === 'ADJUST_SCORE' ? 'ruled' : cue;
    expect([seen.expected.news, seen.cues.at(-1)?.type]).toEqual([news, told]);
    more(seen);
  };
}

export default defineModel({
  name: 'witch',
  game: witch,
  searches,
  playOuts,
  account: { open, update },
  always({ snapshot, expected, legalMoves }) {
    const { tiles, turned, spent, named: finished, seat, scores, attempts } = expected;
    expect(snapshot.context).toMatchObject({
      tiles,
      turned,
      spent,
      finished,
      seat,
      scores,
      attempts,
    });
    expect(legalMoves).toEqual(expectedMoves(expected));

    const { squares, toMove } = witch.viewFor(snapshot, null);
    expect(squares.map(({ face }) => face && (face.text ?? face.pair ?? face.kind))).toEqual(
      faces(expected),
    );
    expect(toMove).toEqual(legalMoves.length > 0 ? [nextToMove(expected)] : []);
  },
  states: {
    'witch.flip'({ expected, actor }) {
      expect([expected.news, isWon(expected), actor.context.targets]).toEqual([null, false, []]);
    },
    'witch.flip.first': ({ expected }) => expect(expected.turned).toHaveLength(0),
    'witch.flip.second': ({ expected }) => expect(expected.turned).toHaveLength(1),
    'witch.match.kept': showing('kept', 'named'),
    'witch.match.unlike': showing('unlike', 'unlike'),
    'witch.identify.asking': showing('match', 'paired'),
    'witch.identify.right': showing('right', 'named'),
    'witch.identify.wrong': showing('wrong', 'misnamed'),
    'witch.bonus.peeking': showing(
      'bonus',
      'peeked',
      ({ expected, snapshot: { context, pause } }) => {
        expect(context.targets).not.toEqual([]);
        expect(context.targets).toEqual(coveredAround(expected, expected.spent.at(-1)));
        expect(pause.dueAt - pause.startedAt).toBe(5000);
      },
    ),
    'witch.bonus.fizzling': showing('bonus', 'fizzled', ({ expected }) => {
      expect(coveredAround(expected, expected.spent.at(-1))).toEqual([]);
    }),
    'witch.bomb.swapping': showing('swap', 'swapped', ({ expected, actor }) => {
      const pictures = covered(expected).filter(
        (square) => typeof expected.tiles[square] === 'number',
      );
      expect(new Set(actor.context.targets).size).toBe(Math.min(4, pictures.length));
      expect(pictures).toEqual(expect.arrayContaining(actor.context.targets));
    }),
    'witch.bomb.redoing': showing('redo', 'redone', ({ expected, before }) => {
      expect(expected.named).toHaveLength(Math.max(0, before.context.finished.length - 2));
    }),
    'witch.bomb.fizzling': showing('dud', 'fizzled'),
    'witch.won': showing(null, 'won', ({ expected }) => expect(isWon(expected)).toBe(true)),
  },
});
