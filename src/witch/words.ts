import { counted, isIn, listText } from '../../machines/kit';
import type { Snapshot } from '../../machines/kit';
import { isPicture, isWon, nextSeat, placeOf, winners } from '../../machines/witch';
import type { Special, Table } from '../../machines/witch';

const SPECIAL_NAMES: Record<Special, string> = {
  bonus: 'Bonus',
  swap: 'Swap bomb',
  redo: 'Redo bomb',
};

export const playerName = (seat: number): string => `Player ${seat + 1}`;

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** A to Z, and then AA. */
export function pairLetter(pair: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (pair % 26));
  return pair < 26 ? letter : pairLetter(Math.floor(pair / 26) - 1) + letter;
}

export function placeText({ setup }: Table, square: number): string {
  const { row, column } = placeOf(square, setup.grid.gridSize);
  return `Row ${row + 1}, column ${column + 1}`;
}

/** What a face-up tile shows. It holds a character's name only once the player has given it. */
export function faceText({ setup, tiles, finished }: Table, square: number): string {
  const tile = tiles[square];
  if (!isPicture(tile)) {
    return tile ? SPECIAL_NAMES[tile] : '';
  }
  const pair = setup.pairs[tile];
  const character = pair && setup.names[pair.name];
  if (finished.includes(tile)) {
    return `${character?.name}, named`;
  }
  return pair?.altText ?? `Picture ${pairLetter(tile)}. ${character?.description}`.trim();
}

export function verdictText(table: Table): string {
  const seats = winners(table);
  if (table.setup.players === 1) {
    return 'You named them all!';
  }
  const numbers = listText(seats.map((seat) => `${seat + 1}`));
  return seats.length === 1 ? `Player ${numbers} wins!` : `Players ${numbers} share the win!`;
}

/** The line that says whose turn it is and what to do. */
export function statusText(snapshot: Snapshot<Table>): string {
  const table = snapshot.context;
  const { players, names, theme } = table.setup;
  const guess = names[table.guess ?? -1]?.name;
  const mover = (text: string): string =>
    players > 1 ? `${playerName(table.seat)}: ${text}` : text;
  const passed = (text: string, alone = ''): string =>
    `${text} ${players > 1 ? `${playerName(nextSeat(table))} is next.` : alone}`.trim();

  const lines: Record<string, string> = {
    'flip.first': mover('Turn a tile.'),
    'flip.second': mover('Now find its twin.'),
    match: passed('No match.', 'Turn another tile.'),
    'identify.asking': mover(`A match! ${theme.question}`),
    'identify.right': mover(`Yes, it’s ${guess}!${isWon(table) ? '' : ' Turn a tile.'}`),
    'identify.wrong': passed(`No, it’s not ${guess}.`, 'Find that pair again.'),
    'bonus.peeking': mover('Bonus! Remember these tiles.'),
    'bonus.fizzling': mover('The bonus fizzles: nothing to show.'),
    'bomb.swapping': passed('Swap bomb! Watch the tiles.'),
    'bomb.redoing': passed(
      `Redo bomb! ${counted(table.targets.length / 2, 'pair')} to find again.`,
    ),
    'bomb.fizzling': passed('The redo bomb fizzles.', 'Turn a tile.'),
    won: verdictText(table),
  };
  return Object.entries(lines).find(([state]) => isIn(snapshot, state))?.[1] ?? '';
}
