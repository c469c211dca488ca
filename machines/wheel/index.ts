// The game
export { example } from './example';
export { questionIn, roundIn, wheelGame } from './game';
export type { WheelTypes } from './game';
export { roundMachine } from './round.machine';
export { sampleSetup, sampleShow } from './sample';
export { wheelMachine } from './wheel.machine';

// Its rules
export { layOutBoard, ROW_WIDTHS } from './rules/board';
export { GIVEN_LETTERS } from './rules/bonus';
export { BONUS_SECONDS, dealShow } from './rules/deal';
export type { Happening } from './rules/happenings';
export type { Question } from './rules/legality';
export { BLANK, isVowel, letterOf, LETTERS, maskAnswer } from './rules/letters';
export type { Letter } from './rules/letters';
export { inDollars } from './rules/money';
export type { RoundMove, WheelMove } from './rules/moves';
export type { Puzzle } from './rules/puzzle';
export {
  consonantValue,
  isBotsTurn,
  maskedPuzzle,
  restingAngle,
  spentLetters,
  wrongGuessesOf,
} from './rules/round';
export type { Bonus, Round, TossUp } from './rules/round';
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
export { hasAnotherRound, needsTieBreak } from './rules/show';
export type { Show } from './rules/show';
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
export { standingsOf, totalsOf } from './rules/standings';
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
  siftTyped,
  withoutPuzzle,
  withPuzzleMoved,
  withTyped,
  writeList,
} from './content/list-draft';
export type { Intake, ListDraft, OwnList, TypedPuzzle } from './content/list-draft';
export { describeSkipped, NO_CATEGORY } from './content/puzzle-list';
export { describeSkippedLine, faultOf, readList } from './content/read-list';
export type { Corrections, SkippedLine } from './content/read-list';
export { readPuzzles } from './content/read-puzzles';
export { countOf, inThousands, MAX_LIST_BYTES } from './content/sheet';
export type { Columns, ListOrder } from './content/sheet';
export { takeIn } from './content/take-in';
export type { Taken } from './content/take-in';
export { listsMachine } from './lists.machine';
export type { ListsContext, ListSource, ShelvedList } from './lists.machine';
