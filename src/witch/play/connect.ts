// From a view to the plain props of the panels around the board.
import type { Phase, WitchView } from '../../../machines/witch';
import { themeFileUrl } from '../content/theme-files';
import type { Portrait } from './ClueCard';
import type { NameEntry } from './NameList';
import type { Tone } from './StatusLine';

export const TONES: Record<Phase, Tone> = {
  'flip.first': 'plain',
  'flip.second': 'plain',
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

export function namedPortraits({ named, theme }: WitchView): Portrait[] {
  return named.map(({ path, ...character }) => ({
    ...character,
    url: themeFileUrl(theme.id, path),
  }));
}
