// The game
export { roundMachine } from './charts/round.machine';
export { wheelMachine } from './charts/wheel.machine';
export { example } from './example';
export { wheelGame } from './game';
export type { WheelTypes } from './game';
export { sampleSetup, sampleShow } from './sample';
export { roundIn } from './view';
export type { ShowPlan, WheelView } from './view';

// Its rules
export { layOutBoard, ROW_WIDTHS } from './rules/board';
export { GIVEN_LETTERS } from './rules/bonus';
export { BONUS_SECONDS, dealShow } from './rules/deal';
export type { RoundEvent, WheelCue } from './rules/events';
export type { Question } from './rules/legality';
export { BLANK, isVowel, letterOf, LETTERS, maskAnswer } from './rules/letters';
export type { Letter } from './rules/letters';
export { inDollars } from './rules/money';
export type { RoundMove, WheelMove } from './rules/moves';
export { puzzleShownBy } from './rules/opening';
export type { Puzzle } from './rules/puzzle';
export { maskedPuzzle } from './rules/round';
export { spentLetters } from './rules/round-view';
export type { BonusView, RoundView, TossUpView } from './rules/round-view';
export {
  defaultSeats,
  DIFFICULTIES,
  FORMATS,
  MAX_SEATS,
  PERSONALITIES,
  PRICES,
  seatSchema,
} from './rules/setup';
export type { Difficulty, Format, Personality, Seat, WheelSetup } from './rules/setup';
export {
  angleAt,
  buttonSpeed,
  FULL_TURN,
  MAX_SPIN_SPEED,
  MIN_SPIN_SPEED,
  spinWheel,
  wedgeAt,
} from './rules/spin';
export type { Spin } from './rules/spin';
export { standingsOf } from './rules/standings';
export { countBlanks, fillBlanks } from './rules/typing';
export { wedgeSchema, wedgesForRound } from './rules/wedges';
export type { Wedge } from './rules/wedges';

// Bots, and their word data
export { chooseMove } from './bots/choose-move';
export { hintFor } from './bots/hint';
export type { BotView } from './bots/view';
export {
  bitOf,
  costOf,
  fingerprint,
  SYMBOLS,
  TOPICS,
  trigramIndex,
  WORD_DATA_VERSION,
  WORD_FILE,
} from './bots/words/data';
export type { Topic, WordData } from './bots/words/data';
export { readWordModel } from './bots/words/model';
export type { WordModel } from './bots/words/model';

// Puzzle lists
export { decodeList } from './content/decode-list';
export {
  EMPTY_DRAFT,
  MOST_NAME_CHARACTERS,
  ownListSchema,
  checkTyped,
  withoutPuzzle,
  withoutSkipped,
  withPuzzleMoved,
  withTyped,
  writeList,
} from './content/list-draft';
export type { ListImport, ListDraft, OwnList, TypedPuzzle } from './content/list-draft';
export { describeSkipped, NO_CATEGORY } from './content/puzzle-list';
export { describeSkippedLine, faultOf, readList } from './content/read-list';
export type { Corrections, SkippedLine } from './content/read-list';
export { readPuzzles } from './content/read-puzzles';
export { countOf, MAX_LIST_BYTES } from './content/grid';
export type { Columns, ListOrder } from './content/grid';
export { importList, withLines } from './content/import-list';
export type { ImportResult } from './content/import-list';

// The screen's flows
export { answerMachine } from './flows/answer.machine';
export { flickMachine } from './flows/flick.machine';
export { listEditorMachine } from './flows/list-editor.machine';
export { listsMachine } from './flows/lists.machine';
export type { ListsContext, ListSource, StoredList } from './flows/lists.machine';
export { titleMachine } from './flows/title.machine';
