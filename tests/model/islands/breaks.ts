import type { Break } from '../harness/break';

const inFile = (name: string, from: string, to: string) => ({
  file: `machines/islands/${name}.ts`,
  from,
  to,
});

export default [
  // Guards
  inFile('play.setup', 'victims.length > 1', 'victims.length > 2'),
  inFile('play.setup', 'position.turn.freeLinks > 0 &&', 'position.turn.freeLinks > 1 &&'),
  inFile(
    'table.machine',
    'fogHexes(context.board).length > 0',
    'fogHexes(context.board).length > 1',
  ),
  // Targets and actions
  inFile(
    'trade.machine',
    "DECLINE: { target: 'offering', actions: 'decline' },\n      },",
    "DECLINE: { target: 'done', actions: 'decline' },\n      },",
  ),
  inFile('turn.machine', "MOVE_SHIP: { target: '#islands-turn.checking',", 'MOVE_SHIP: {'),
  inFile('turn.machine', "exit: 'readDice',", ''),
  inFile('table.machine', "exit: 'tellRoll',", ''),
  inFile(
    'windfall.machine',
    "{ guard: 'owesPicks', target: 'picking' },\n        { guard: 'hasReachedFog', target: 'revealing' },",
    "{ guard: 'hasReachedFog', target: 'revealing' },\n        { guard: 'owesPicks', target: 'picking' },",
  ),
  // Rules
  inFile(
    'rules/robbery',
    'size > position.house.discardLimit',
    'size >= position.house.discardLimit',
  ),
  inFile('rules/developments', 'place >= developments.length', 'place > developments.length'),
  inFile('rules/points', 'holder !== null && sizes[holder] === best', 'false'),
  inFile('rules/income', '!(isShared && isShort(position, claims, good))', 'true'),
  inFile('rules/ships', 'turn.newShips.includes(edge)', 'false'),
] satisfies Break[];
