import { expect, test } from 'vitest';
import { MIDDLE, playTurn, positionWith } from './positions';

const [CORNER] = MIDDLE.corners;

test.each([
  ['MOVE_ROBBER', 'wood', [1, 'settlement', CORNER]],
  ['MOVE_PIRATE', 'sea', [1, 'ship', MIDDLE.edges[0]]],
])('%s can be taken back, unless it stole a card', (type, ground, rival) => {
  const canUndoAt = (hex) => {
    const players = [{ developments: ['knight'] }, { hand: { ore: 1 } }];
    const turn = playTurn(positionWith({ ground, pieces: [rival], players }));
    turn.make('PLAY_KNIGHT', { type, hex });
    return turn.canUndo();
  };
  expect([canUndoAt(0), canUndoAt(MIDDLE.id)]).toEqual([true, false]);
});

test('a discard can be taken back by the player whose turn it is, and the roll cannot', () => {
  const players = [{ hand: { wood: 8 } }, { hand: { ore: 8 } }];
  const turn = playTurn(positionWith({ players, turn: { hasRolled: false } }), 7);
  const wood = { type: 'DISCARD', resource: 'wood' };
  turn.make('ROLL');
  expect(turn.canUndo()).toBe(false);
  turn.make(wood);
  expect(turn.canUndo()).toBe(true);
  turn.make(wood, wood, wood, { type: 'DISCARD', resource: 'ore' });
  expect(turn.canUndo()).toBe(false);
});
