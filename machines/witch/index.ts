// The game
export { example } from './example';
export { witch } from './game';
export type { WitchTypes } from './game';
export type { Move, Outcome } from './rules/moves';
export { planOf, rooms } from './rooms';
export type { WitchPlan } from './rooms';
export { sampleSetup } from './sample';
export { chooseMove } from './bots/choose';
export { TILES_REMEMBERED } from './bots/view';
export { createStandIn } from './bots/stand-in';
export type { Face, PairView, Phase, WitchView } from './view';

// Its rules
export { deal, whyUnplayable } from './rules/deal';
export type { DealChoice } from './rules/deal';
export { isPicture, LOOKS, MAX_PLAYERS, MEMORIES, SPECIALS } from './rules/setup';
export type { Colours, Grid, Lettering, Look, Memory, Setup, Special } from './rules/setup';
export { swapPartner } from './rules/specials';
export { placeOf } from './rules/squares';
export type { Place } from './rules/squares';
export { winners } from './rules/table';

// Reading a theme
export { BOARD_SIZE, DEFAULT_POINTS, DEFAULT_THEME, LOOK_COLOURS } from './content/defaults';
export { picturePath, tidyPath } from './content/paths';
export { checkPictures, dealFromFolder } from './content/pictures';
export { readTheme } from './content/read-theme';
export type { ThemeFolder } from './content/read-theme';
export { canBeNamed } from './content/theme';
export type { Pairing, Theme } from './content/theme';

// Reading a list of word pairs
export { readPairs } from './content/read-pairs';
export type { PairReading } from './content/read-pairs';
export { playablePairs, sortRows } from './content/word-pairs';
export type { PairRow, SortedRow } from './content/word-pairs';

// Making a theme
export { fileIn, folderOf } from './content/bundle';
export type { Bundle } from './content/bundle';
export {
  EMPTY_DRAFT,
  EMPTY_WORD_DRAFT,
  faultsOf,
  nameFromFile,
  namesakeNote,
  picturesByName,
  WHOLE,
} from './content/draft';
export type { Crop, Draft, DraftPicture } from './content/draft';
export { bundleOf, tilesOf } from './content/draft-folder';
export { MAX_FILE_SIZE, MAX_PAIRS, MAX_PICTURES, MAX_UNPACKED_SIZE } from './content/limits';
export { readZip, writeZip } from './content/zip';

// The flows of its screen
export {
  isNewTheme,
  libraryMachine,
  NEW_DRAFT,
  NEW_THEME,
  NEW_WORD_DRAFT,
  NEW_WORDS,
} from './flows/library.machine';
export type { ImportedTheme, Listing, OpenedDraft, ThemeSummary } from './flows/library.machine';
export { isAtRisk, makerMachine } from './flows/maker.machine';
export { pairListMachine } from './flows/pair-list.machine';
export type { Reading } from './flows/maker.machine';
