import { isIn } from '../../machines/kit';
import type { Snapshot } from '../../machines/kit';
import {
  coveredSquares,
  isFinishedSquare,
  isPicture,
  isTicked,
  SPECIALS,
  swapPartner,
  turnedPair,
  whyUnplayable,
} from '../../machines/witch';
import type { Move, Setup, Table, Tile } from '../../machines/witch';
import type { Face } from './Card';
import type { Portrait } from './ClueCard';
import type { LevelOption } from './LevelButtons';
import type { NameEntry } from './NameList';
import type { Result } from './remembered';
import type { SquareMark, SquareView } from './Square';
import type { Tone } from './StatusLine';
import { themeFileUrl, tileArtUrl } from './theme-files';
import { faceText, pairLetter, placeText } from './words';

type WitchSnapshot = Snapshot<Table>;

function faceOf({ theme, pairs }: Setup, tile: Tile): Face {
  return isPicture(tile)
    ? { url: themeFileUrl(theme.id, pairs[tile]?.path ?? ''), standIn: pairLetter(tile) }
    : { url: tileArtUrl(theme, tile), standIn: tile };
}

/** Sorted, so that the order of the requests says nothing about the board. */
export function faceUrls(setup: Setup): string[] {
  return [...setup.pairs.keys(), ...SPECIALS].map((tile) => faceOf(setup, tile).url).sort();
}

function markOf(snapshot: WitchSnapshot, square: number): SquareMark {
  const { turned, spent, targets } = snapshot.context;
  if (isFinishedSquare(snapshot.context, square)) {
    return turned.includes(square) ? 'right' : 'finished';
  }
  if (turned.includes(square)) {
    const isMiss = isIn(snapshot, 'match') || isIn(snapshot, 'identify.wrong');
    return isMiss ? 'missed' : isIn(snapshot, 'identify') ? 'asked' : 'turned';
  }
  if (spent.includes(square)) {
    const isActing = spent.at(-1) === square && (isIn(snapshot, 'bonus') || isIn(snapshot, 'bomb'));
    return isActing ? 'acting' : 'spent';
  }
  if (targets.includes(square)) {
    return isIn(snapshot, 'bonus') ? 'peeked' : 'struck';
  }
  return 'covered';
}

export function connectSquares(snapshot: WitchSnapshot, moves: readonly Move[]): SquareView[] {
  const table = snapshot.context;
  const { setup, targets } = table;
  const covered = coveredSquares(table);
  return table.tiles.map((tile, square) => {
    const mark = markOf(snapshot, square);
    const isShown = mark === 'peeked' || !covered.includes(square);
    const from = isIn(snapshot, 'bomb.swapping') ? swapPartner(targets, square) : undefined;
    const isNamed = isPicture(tile) && isFinishedSquare(table, square);
    const swap =
      from === undefined ? undefined : { from, turn: Math.floor(targets.indexOf(square) / 2) };
    const sight = isShown ? faceText(table, square) : 'face down';
    return {
      mark,
      label: `${placeText(table, square)}: ${sight}${swap ? `, swap ${swap.turn + 1}` : ''}`,
      face: isShown ? faceOf(setup, tile) : undefined,
      caption: isNamed ? portraitOf(setup, tile)?.name : undefined,
      canFlip: moves.some((move) => move.type === 'FLIP' && move.square === square),
      swap,
    };
  });
}

export function connectNames(snapshot: WitchSnapshot): NameEntry[] {
  const table = snapshot.context;
  return table.setup.names.map((character, name) => ({
    ...character,
    isTicked: isTicked(table, name),
    isWrong: isIn(snapshot, 'identify.wrong') && table.guess === name,
  }));
}

function portraitOf(setup: Setup, pair: number): Portrait | undefined {
  const character = setup.names[setup.pairs[pair]?.name ?? -1];
  return character && { ...character, url: faceOf(setup, pair).url };
}

/** The picture that is waiting for its name. */
export function askedUrl(snapshot: WitchSnapshot): string | undefined {
  const pair = isIn(snapshot, 'identify.asking') ? turnedPair(snapshot.context) : undefined;
  return pair === undefined ? undefined : faceOf(snapshot.context.setup, pair).url;
}

export function lastNamed({ context }: WitchSnapshot): Portrait | undefined {
  const pair = context.finished.at(-1);
  return pair === undefined ? undefined : portraitOf(context.setup, pair);
}

export function namedPortraits({ context }: WitchSnapshot): Portrait[] {
  return context.finished.flatMap((pair) => portraitOf(context.setup, pair) ?? []);
}

export function connectLevels({ theme }: Setup): LevelOption[] {
  return theme.levels.map((level) => ({
    ...level,
    whyNot: whyUnplayable(level, theme.characterCount),
  }));
}

export function toneOf(snapshot: WitchSnapshot): Tone {
  const isInAny = (...states: string[]): boolean => states.some((state) => isIn(snapshot, state));
  if (isInAny('match', 'identify.wrong', 'bomb')) {
    return 'bad';
  }
  return isInAny('identify', 'bonus', 'won') ? 'good' : 'plain';
}

export function resultOf({ context, lastMoveAt }: WitchSnapshot): Result {
  return { score: Math.max(...context.scores), attempts: context.attempts, time: lastMoveAt };
}
