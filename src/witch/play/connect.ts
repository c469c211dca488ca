// From a view to the plain props of the panels around the board.
import type { PairView, Phase, WitchView } from '../../../machines/witch';
import { themeFileUrl } from '../content/theme-files';
import type { Portrait } from './ClueCard';
import type { NameEntry } from './NameList';
import type { Tone } from './StatusLine';

export const TONES: Record<Phase, Tone> = {
  'flip.first': 'plain',
  'flip.second': 'plain',
  'match.kept': 'good',
  'match.unlike': 'bad',
  'identify.asking': 'good',
  'identify.right': 'good',
  'identify.wrong': 'bad',
  'bonus.peeking': 'good',
  'bonus.fizzling': 'good',
  'bomb.swapping': 'bad',
  'bomb.redoing': 'bad',
  'bomb.fizzling': 'bad',
  won: 'good',
};

export function connectNames({ names, phase, guess }: WitchView): NameEntry[] {
  return names.map((entry, name) => ({
    ...entry,
    isWrong: phase === 'identify.wrong' && guess === name,
  }));
}

/** The picture that is waiting for its name. */
export function askedUrl({ phase, squares, turned, theme }: WitchView): string | undefined {
  const [face] = turned.map((square) => squares[square]?.face);
  return phase === 'identify.asking' && face?.kind === 'picture'
    ? themeFileUrl(theme.id, face.path)
    : undefined;
}

export function portraitsOf({ theme }: WitchView, pairs: readonly PairView[]): Portrait[] {
  return pairs.map(({ path, ...pair }) => ({ ...pair, url: path && themeFileUrl(theme.id, path) }));
}

export const namedPortraits = (view: WitchView): Portrait[] => portraitsOf(view, view.named);

/** The words on the tiles that are turned, in full. */
export function turnedWords({ turned, squares, phase }: WitchView): string[] {
  const faces = phase === 'match.kept' ? [] : turned.map((square) => squares[square]?.face);
  return faces.flatMap((face) => (face?.kind === 'word' ? face.text : []));
}

export function moodOf({ phase, isWon }: WitchView): 'bombed' | 'won' | undefined {
  if (isWon) {
    return 'won';
  }
  return phase === 'bomb.swapping' || phase === 'bomb.redoing' ? 'bombed' : undefined;
}
