import type { Move } from './rules/moves';
import type { WitchView } from './view';

export type WitchRefusal =
  | { readonly code: 'noSuchSquare'; readonly square: number }
  | { readonly code: 'noSuchName'; readonly name: number }
  | { readonly code: 'won' | 'nameFirst' | 'tilesMoving' | 'faceUp' | 'ticked' | 'matchFirst' };

function whyNoFlip({ squares, phase }: WitchView, square: number): WitchRefusal | undefined {
  const wanted = squares[square];
  if (!wanted || wanted.isGap) {
    return { code: 'noSuchSquare', square };
  }
  if (phase === 'identify.asking') {
    return { code: 'nameFirst' };
  }
  if (phase === 'bomb.swapping') {
    return { code: 'tilesMoving' };
  }
  return wanted.isCovered ? undefined : { code: 'faceUp' };
}

function whyNoName({ names, phase }: WitchView, name: number): WitchRefusal | undefined {
  const wanted = names[name];
  if (!wanted) {
    return { code: 'noSuchName', name };
  }
  if (wanted.isTicked) {
    return { code: 'ticked' };
  }
  return phase === 'identify.asking' ? undefined : { code: 'matchFirst' };
}

export function whyRefused(view: WitchView, move: Move): WitchRefusal | undefined {
  if (view.isWon || view.phase === 'won') {
    return { code: 'won' };
  }
  if (move.type === 'FLIP') {
    return whyNoFlip(view, move.square);
  }
  return move.type === 'NAME' ? whyNoName(view, move.name) : undefined;
}

export function describeRefusal(refusal: WitchRefusal): string {
  switch (refusal.code) {
    case 'won':
      return 'The game is won.';
    case 'noSuchSquare':
      return `There is no square ${refusal.square}.`;
    case 'nameFirst':
      return 'Name this pair first.';
    case 'tilesMoving':
      return 'Wait for the tiles to land.';
    case 'faceUp':
      return 'That tile is face up.';
    case 'noSuchName':
      return `There is no name ${refusal.name} in the list.`;
    case 'ticked':
      return 'That name is already ticked.';
    case 'matchFirst':
      return 'Match a pair first.';
  }
}
