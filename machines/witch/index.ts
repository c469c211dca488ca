export { BOARD_SIZE, DEFAULT_POINTS, DEFAULT_THEME } from './content/defaults';
export { picturePath, tidyPath } from './content/paths';
export { checkPictures, dealFromFolder } from './content/pictures';
export { readTheme } from './content/read-theme';
export type { ThemeFolder } from './content/read-theme';
export type { Character, Level, Theme } from './content/theme';
export { witch } from './game';
export type { WitchTypes } from './game';
export type { Cue, Move, Outcome } from './moves';
export { deal, whyUnplayable } from './rules/deal';
export type { DealChoice } from './rules/deal';
export { isPicture, MAX_PLAYERS, SPECIALS } from './rules/setup';
export type { Art, Colours, Lettering, Grid, Setup, Special, Tile } from './rules/setup';
export { swapPartner } from './rules/specials';
export { placeOf } from './rules/squares';
export type { Place } from './rules/squares';
export {
  coveredSquares,
  isFinishedSquare,
  isTicked,
  isWon,
  nextSeat,
  turnedPair,
  winners,
} from './rules/table';
export type { Table } from './rules/table';
export { sampleSetup } from './sample';
export { witchMachine } from './witch.machine';
export { exhibit } from './exhibit';
export { fileIn, folderOf } from './content/bundle';
export type { Bundle } from './content/bundle';
export {
  EMPTY_DRAFT,
  nameFromFile,
  faultsOf,
  namesakeNote,
  picturesByName,
  WHOLE,
} from './content/draft';
export type { Crop, Draft, DraftPicture } from './content/draft';
export { bundleOf, tilesOf } from './content/draft-folder';
export { MAX_FILE_SIZE, MAX_PICTURES, MAX_UNPACKED_SIZE } from './content/limits';
export { readZip, writeZip } from './content/zip';
export { makerMachine } from './maker.machine';
export type { Reading } from './maker.machine';
export { createStandIn } from './stand-in';
