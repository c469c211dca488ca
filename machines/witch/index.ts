// The game
export { example } from './example';
export { witch } from './game';
export type { WitchTypes } from './game';
export type { Move, Outcome } from './rules/moves';
export { planOf, rooms } from './rooms';
export type { WitchPlan } from './rooms';
export { sampleSetup } from './sample';
export { createStandIn } from './bots/stand-in';
export type { Face, Phase, WitchView } from './view';

// Its rules
export { deal, whyUnplayable } from './rules/deal';
export type { DealChoice } from './rules/deal';
export { isPicture, MAX_PLAYERS, SPECIALS } from './rules/setup';
export type { Colours, Grid, Lettering, Setup, Special } from './rules/setup';
export { swapPartner } from './rules/specials';
export { placeOf } from './rules/squares';
export type { Place } from './rules/squares';
export { winners } from './rules/table';

// Reading a theme
export { BOARD_SIZE, DEFAULT_POINTS, DEFAULT_THEME } from './content/defaults';
export { picturePath, tidyPath } from './content/paths';
export { checkPictures, dealFromFolder } from './content/pictures';
export { readTheme } from './content/read-theme';
export type { ThemeFolder } from './content/read-theme';
export type { Theme } from './content/theme';

// Making a theme
export { fileIn, folderOf } from './content/bundle';
export type { Bundle } from './content/bundle';
export {
  EMPTY_DRAFT,
  faultsOf,
  nameFromFile,
  namesakeNote,
  picturesByName,
  WHOLE,
} from './content/draft';
export type { Crop, Draft, DraftPicture } from './content/draft';
export { bundleOf, tilesOf } from './content/draft-folder';
export { MAX_FILE_SIZE, MAX_PICTURES, MAX_UNPACKED_SIZE } from './content/limits';
export { readZip, writeZip } from './content/zip';

// The flows of its screen
export { libraryMachine, NEW_DRAFT, NEW_THEME } from './flows/library.machine';
export type { ImportedTheme, Listing, OpenedDraft, ThemeSummary } from './flows/library.machine';
export { isAtRisk, makerMachine } from './flows/maker.machine';
export type { Reading } from './flows/maker.machine';
