import type { Match } from '../../../machines/kit';
import { GAMES } from '../routing/games';
import type { GameEntry } from '../routing/games';
import { canContinue, describeLength, glanceAt, isSetAside, listSaves } from '../storage/save-list';
import type { Save } from '../storage/save-list';
import { listStored } from '../storage/local-store';

/** One thing that the Records dialog lists. */
export interface Row {
  readonly title: string;
  readonly facts: string;
  readonly cover?: string;
  /** Where its match goes on, if it is unfinished and not on the screen. */
  readonly address?: string;
  /** Its key in storage, if it may be deleted. */
  readonly key?: string;
  readonly canWatch: boolean;
  file(): File;
}

const DAY = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

export const entryOf = (game: string): GameEntry | undefined => GAMES.find(({ id }) => id === game);

export function describeMatch(match: Pick<Save, 'moveCount' | 'playTime' | 'isFinished'>): string {
  return `${match.isFinished ? 'Finished' : 'In progress'}: ${describeLength(match)}`;
}

const jsonFile = (text: string, name: string): File => new File([text], `${name}.json`);

function rowOfMatch(match: Match): Row {
  const { game, seed, moves, playTime } = match.record();
  const isFinished = match.game.isFinished(match.snapshot());
  return {
    title: 'This game',
    facts: describeMatch({ moveCount: moves.length, playTime, isFinished }),
    cover: entryOf(game)?.cover,
    canWatch: moves.length > 0,
    file: () => jsonFile(JSON.stringify(match.record()), `${game}-${seed}`),
  };
}

function rowOfSave(save: Save): Row {
  const day = new Date(save.savedAt || NaN);
  const record = { ...glanceAt(save.text), label: undefined };
  const facts = [
    describeMatch(save),
    save.address.split('?')[1]?.replaceAll('=', ' ').replaceAll('&', ', '),
    Number.isNaN(day.getTime()) ? undefined : DAY.format(day).replaceAll(' ', '\u00a0'),
  ];
  return {
    title: entryOf(save.game)?.title ?? save.game,
    facts: facts.filter(Boolean).join(' · '),
    cover: entryOf(save.game)?.cover,
    address: canContinue(save) ? save.address : undefined,
    key: save.key,
    canWatch: save.moveCount > 0,
    file: () => jsonFile(JSON.stringify(record), `${save.game}-${glanceAt(save.text).seed}`),
  };
}

function rowOfUnreadable([key, text]: [string, string]): Row {
  return {
    title: 'Unreadable',
    facts: `Kept as it was: ${key}`,
    key,
    canWatch: false,
    file: () => jsonFile(text, `statecade.${key}`),
  };
}

/** The match on the screen, which is saved under `saveKey`, and then all else that the device has. */
export function listRows(match: Match | undefined, saveKey: string | undefined): Row[] {
  // Where there was no room to set a save aside, it is still under its own key.
  const unreadable = listStored().filter(
    ([key, text]) => isSetAside(key) || (key.startsWith('save.') && !glanceAt(text).moves),
  );
  const shown = [saveKey, ...unreadable.map(([key]) => key)];
  // Each seed and preset leaves a save, so those are listed for deleting even without a move.
  const saves = listSaves().filter(
    ({ key, game, moveCount }) => !shown.includes(key) && (moveCount > 0 || key !== `save.${game}`),
  );
  return [
    ...(match ? [rowOfMatch(match)] : []),
    ...saves.map(rowOfSave),
    ...unreadable.map(rowOfUnreadable),
  ];
}
