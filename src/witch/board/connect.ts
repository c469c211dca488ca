// From a view to the plain props of the board.
import { swapPartner } from '../../../machines/witch';
import type { Face, Phase, WitchView } from '../../../machines/witch';
import { themeFileUrl, artUrl } from '../content/theme-files';
import { pairLetter, squareText } from '../feedback/words';
import type { CardFace } from './Card';
import type { SquareMark, Tile } from './Square';

const MARKS_WHILE_TURNED: Partial<Record<Phase, SquareMark>> = {
  'match.kept': 'right',
  'match.unlike': 'missed',
  'identify.asking': 'asked',
  'identify.right': 'right',
  'identify.wrong': 'missed',
};

function cardFace({ theme }: WitchView, face: Face): CardFace {
  if (face.kind === 'word') {
    return { text: face.text };
  }
  return face.kind === 'picture'
    ? {
        url: themeFileUrl(theme.id, face.path),
        text: face.pair === null ? '?' : pairLetter(face.pair),
      }
    : { url: artUrl(theme, face.kind), text: face.kind };
}

function markOf(view: WitchView, square: number, face: Face | null): SquareMark {
  if (view.squares[square]?.isGap) {
    return 'gap';
  }
  if (view.turned.includes(square)) {
    return MARKS_WHILE_TURNED[view.phase] ?? 'turned';
  }
  if (view.targets.includes(square)) {
    return face ? 'peeked' : 'struck';
  }
  if (view.acting === square) {
    return 'acting';
  }
  if (!face) {
    return 'covered';
  }
  return face.kind === 'picture' || face.kind === 'word' ? 'finished' : 'spent';
}

function swapOf({ phase, targets }: WitchView, square: number): Tile['swap'] {
  const from = phase === 'bomb.swapping' ? swapPartner(targets, square) : undefined;
  return from === undefined ? undefined : { from, turn: Math.floor(targets.indexOf(square) / 2) };
}

export function connectTiles(view: WitchView): Tile[] {
  return view.squares.map(({ face }, square) => {
    const swap = swapOf(view, square);
    return {
      mark: markOf(view, square, face),
      label: squareText(view, square) + (swap ? `, swap ${swap.turn + 1}` : ''),
      face: face ? cardFace(view, face) : undefined,
      caption: face?.kind === 'picture' ? face.name : null,
      isTicked: face?.kind === 'word' && face.isFound,
      swap,
    };
  });
}
