import {
  COLOURS,
  fogHexes,
  giftName,
  rewardFor,
  siteOf,
  waitingHarbours,
} from '../../../machines/islands';
import type { Colour, Roll, TableCue, TableMove, TableView } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';
import { sceneOf } from '../board/scene';
import type { Tool } from '../table/tool-in-hand';
import { cardsName, hexName, pieceName, placeName, tileName } from './names';

function fogText(fogLeft: number): string {
  return `${fogLeft === 1 ? '1 hex is' : `${fogLeft} hexes are`} still hidden.`;
}

/** What to do with the tool in hand. */
export function instruction(tool: Tool, colour: Colour, fogLeft: number): string {
  switch (tool) {
    case 'explore':
      return fogLeft > 0
        ? `Pick a fog hex to reveal it. ${fogText(fogLeft)}`
        : 'The whole board is charted. Take a piece to place, or roll the dice.';
    case 'robber':
      return 'Pick a land hex for the robber.';
    case 'pirate':
      return 'Pick a sea hex for the pirate.';
    case 'remove':
      return 'Pick a piece to take it off the board.';
    default:
      return `Pick a lit ${siteOf(tool)} for ${colour === 'orange' ? 'an' : 'a'} ${colour} ${tool}.`;
  }
}

/** The gift harbours that are yet to be placed. */
export function waitingText({ board, colours, moves }: TableView): string {
  const waiting = colours.flatMap((colour) =>
    waitingHarbours(board, colour).map(
      (type) => `${capitalised(colour)} has ${giftName(type)} to place.`,
    ),
  );
  if (waiting.length === 0) {
    return '';
  }
  const how = moves.some(({ type }) => type === 'PLACE_HARBOUR')
    ? 'Take Explore, and pick a lit coast.'
    : 'It waits for a building on a free coast.';
  return `${waiting.join(' ')} ${how}`;
}

/** What the fog gave, and what that earns. */
export function findingText({ board, setup }: TableView, hex: number): string {
  const tile = board.tiles[hex];
  const card = tile && rewardFor(tile, setup.scenario.reveal.reward);
  return `Found ${tileName(tile)}.${card ? ` The finder takes ${cardsName(card, 1)}.` : ''}`;
}

/** What a roll means, apart from who gets what. */
export function rollSummary({ total, production }: Roll): string {
  if (total === 7) {
    return 'Nothing produces. Hands over 7 discard half, and the robber strikes.';
  }
  const count = production.hexes.length;
  const producing = ['No hex produces', '1 hex produces'][count] ?? `${count} hexes produce`;
  const unclaimed = count > 0 && production.claims.length === 0 ? ', for nobody' : '';
  return `${producing}${unclaimed}.${production.blocked === null ? '' : ' The robber blocks one.'}`;
}

function rollText(roll: Roll): string {
  const takings = COLOURS.flatMap((colour) => {
    const cards = roll.production.claims
      .filter((claim) => claim.colour === colour)
      .map(({ good, count }) => cardsName(good, count));
    return cards.length > 0 ? [`${capitalised(colour)} takes ${cards.join(' and ')}.`] : [];
  });
  return [`Rolled ${roll.total}.`, rollSummary(roll), ...takings].join(' ');
}

function moveText({ board }: TableView, move: TableMove): string | undefined {
  const scene = sceneOf(board);
  switch (move.type) {
    case 'REVEAL':
      return fogText(fogHexes(board).length);
    case 'PLACE':
      return `${capitalised(pieceName(move))} placed on the ${placeName(scene, { site: siteOf(move.kind), id: move.at })}.`;
    case 'REMOVE':
      return `Cleared the ${placeName(scene, { site: move.site, id: move.at })}.`;
    case 'MOVE_ROBBER':
      return `The robber moves to ${hexName(scene, move.hex)}.`;
    case 'MOVE_PIRATE':
      return `The pirate sails to ${hexName(scene, move.hex)}.`;
    case 'PIRATE_TO_FRAME':
      return 'The pirate sails to the frame.';
    case 'PLACE_HARBOUR':
      return `A harbour is placed on the ${placeName(scene, { site: 'edge', id: move.at })}.`;
    case 'ROLL':
      return undefined;
  }
}

/** What a screen reader says of a cue, given the table as the cue left it. */
export function announcement(table: TableView, cue: TableCue): string | undefined {
  if (cue.type === 'moved') {
    return moveText(table, cue.move);
  }
  return table.roll ? rollText(table.roll) : undefined;
}
