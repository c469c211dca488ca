import type { Break } from '../harness/break';

const inFile = (name: string, from: string, to: string) => ({
  file: `machines/islands/${name}.ts`,
  from,
  to,
});

export default [
  // Guards
  inFile('charts/guards', 'victims.length > 1', 'victims.length > 2'),
  inFile('charts/guards', 'position.turn.freeLinks > 0 &&', 'position.turn.freeLinks > 1 &&'),
  inFile(
    'charts/table.machine',
    'fogHexes(context.board).length > 0',
    'fogHexes(context.board).length > 1',
  ),
  inFile('charts/trade.machine', "{ guard: 'haveAllDeclined', target: 'done' },", ''),
  // Targets and actions
  inFile(
    'charts/trade.machine',
    "{ actions: ['decline', 'askBotsAgain'] }",
    "{ target: 'done', actions: 'decline' }",
  ),
  inFile(
    'charts/turn.machine',
    "MOVE_SHIP: { target: '#islands-turn.checking',",
    "MOVE_SHIP: { target: 'acting',",
  ),
  inFile('charts/turn.machine', "exit: 'logRoll',", ''),
  inFile('charts/table.machine', "exit: 'emitLanding',", ''),
  inFile(
    'charts/windfall.machine',
    "{ guard: 'owesPicks', target: 'picking' },\n        { guard: 'hasReachedFog', target: 'revealing' },",
    "{ guard: 'hasReachedFog', target: 'revealing' },\n        { guard: 'owesPicks', target: 'picking' },",
  ),
  // Flows
  inFile('flows/picking.machine', "guard: 'isSecondTap', ", ''),
  inFile('flows/selection.machine', "exit: 'forgetShip',", ''),
  inFile('flows/dialog.machine', "CLOSE: 'deciding'", "CLOSE: 'none'"),
  inFile('flows/discard.machine', "guard: 'isChosen', ", ''),
  // Rules
  inFile('rules/turn/trade', 'if (hasOpenSide(terms))', 'if (false)'),
  inFile('rules/turn/trade', '!position.turn.notTrading.includes(seat)', 'true'),
  inFile(
    'rules/turn/robbery',
    'size > position.house.discardLimit',
    'size >= position.house.discardLimit',
  ),
  inFile('rules/turn/developments', 'place >= developments.length', 'place > developments.length'),
  inFile('rules/play', 'mayRunShort ? 1 : undefined', '1'),
  inFile('rules/points', 'holder !== null && sizes[holder] === best', 'false'),
  inFile('rules/turn/income', 'if (!isWithheld)', 'if (true)'),
  inFile('rules/turn/ships', 'turn.newShips.includes(edge)', 'false'),
] satisfies Break[];
