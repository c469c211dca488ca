import { counted, listText } from '../../../machines/kit';
import { placeOf, winners } from '../../../machines/witch';
import type { Face, Special, WitchView } from '../../../machines/witch';

const SPECIAL_NAMES: Record<Special, string> = {
  bonus: 'Bonus',
  swap: 'Swap bomb',
  redo: 'Redo bomb',
};

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** A to Z, and then AA. */
export function pairLetter(pair: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (pair % 26));
  return pair < 26 ? letter : pairLetter(Math.floor(pair / 26) - 1) + letter;
}

export function placeText({ grid }: WitchView, square: number): string {
  const { row, column } = placeOf(square, grid.gridSize);
  return `Row ${row + 1}, column ${column + 1}`;
}

/** What a sighted player sees on a tile. */
export function faceText(face: Face | null | undefined): string {
  if (!face) {
    return 'face down';
  }
  if (face.kind === 'word') {
    return face.isFound ? `${face.text}, found` : face.text;
  }
  if (face.kind !== 'picture') {
    return SPECIAL_NAMES[face.kind];
  }
  if (face.name !== null) {
    return `${face.name}, named`;
  }
  const title = face.pair === null ? 'A picture' : `Picture ${pairLetter(face.pair)}`;
  return face.altText ?? `${title}. ${face.clue ?? ''}`.trim();
}

export function squareText(view: WitchView, square: number): string {
  const { isGap, face } = view.squares[square] ?? {};
  return `${placeText(view, square)}: ${isGap ? 'empty' : faceText(face)}`;
}

export function verdictText({ scores, seats, isWon, hasNaming }: WitchView): string {
  if (scores.length === 1) {
    return isWon ? `You ${hasNaming ? 'named' : 'found'} them all!` : 'The game is over';
  }
  const names = winners(scores).map((seat) => seats[seat]?.name ?? '');
  return `${listText(names)} ${names.length === 1 ? 'won' : 'share the win'}!`;
}

/** The line that says whose turn it is and what to do. */
export function statusText(view: WitchView): string {
  const { seats, turn } = view;
  const isShared = seats.length > 1;
  const guess = view.names[view.guess ?? -1]?.name;
  const isBot = seats[turn]?.bot !== undefined;
  const next = view.isWon || isBot ? '' : ' Turn a tile.';
  const toMover = (text: string): string => (isShared ? `${seats[turn]?.name}: ${text}` : text);
  const passing = (text: string, whenAlone = ''): string =>
    `${text} ${isShared ? `Over to ${seats[(turn + 1) % seats.length]?.name}.` : whenAlone}`.trim();

  switch (view.phase) {
    case 'flip.first':
      return toMover(isBot ? 'Choosing a tile…' : 'Turn a tile.');
    case 'flip.second':
      return toMover(
        isBot ? 'Looking for its twin…' : `Now find its ${view.hasNaming ? 'twin' : 'partner'}.`,
      );
    case 'match.kept':
      return toMover(`A pair!${next}`);
    case 'match.unlike':
      return passing('No match.', 'Turn another tile.');
    case 'identify.asking':
      return toMover(`A match! ${view.theme.question}`);
    case 'identify.right':
      return toMover(`Yes, it’s ${guess}!${next}`);
    case 'identify.wrong':
      return passing(`No, it’s not ${guess ?? 'that'}.`, 'Find that pair again.');
    case 'bonus.peeking':
      return toMover('Bonus! Remember these tiles.');
    case 'bonus.fizzling':
      return toMover('The bonus fizzles: nothing to show.');
    case 'bomb.swapping':
      return passing('Swap bomb! Watch the tiles.');
    case 'bomb.redoing':
      return passing(`Redo bomb! ${counted(view.targets.length / 2, 'pair')} to find again.`);
    case 'bomb.fizzling':
      return passing('The redo bomb fizzles.', 'Turn a tile.');
    case 'won':
      return verdictText(view);
  }
}
