// The game
export { roundMachine } from './charts/round.machine';
export { wheelMachine } from './charts/wheel.machine';
export { example } from './example';
export { wheelGame } from './game';
export type { WheelTypes } from './game';
export { profileOf, rooms } from './rooms';
export type { WheelPlan } from './rooms';
export { sampleSetup, sampleShow } from './sample';
export { roundIn } from './view';
export type { ShowPlan, WheelView } from './view';

// Its rules
export type { Alphabet } from './rules/alphabet';
export { layOutBoard, ROW_WIDTHS } from './rules/board';
export { BONUS_SECONDS, dealShow } from './rules/deal';
export type { RoundEvent, WheelCue } from './rules/events';
export {
  CLASSROOM,
  houseSchema,
  readAmounts,
  readPrizes,
  USUAL_HOUSE,
  wedgesFor,
} from './rules/house';
export type { House } from './rules/house';
export { isRightAnswer } from './rules/judging';
export type { Question } from './rules/legality';
export { BLANK, countBlanks, inCapitals, isVowel, letterOf, maskAnswer } from './rules/letters';
export type { Letter } from './rules/letters';
export { inFigures, inWords } from './rules/money';
export type { Unit } from './rules/money';
export { MOST_ANSWER_CHARACTERS } from './rules/moves';
export type { RoundMove, WheelMove } from './rules/moves';
export { puzzleShownBy } from './rules/opening';
export { NO_CATEGORY } from './rules/puzzle';
export type { Puzzle } from './rules/puzzle';
export { maskedPuzzle } from './rules/round';
export { spentLetters } from './rules/round-view';
export type { BonusView, RoundView, TossUpView } from './rules/round-view';
export {
  BOT_NAMES,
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
export { layGuess } from './rules/typing';
export type { LaidGuess, Misfit, ShownBoard } from './rules/typing';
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

// Languages
export {
  alphabetFor,
  alphabetOf,
  ENGLISH,
  nameOfLanguage,
  readAlphabet,
} from './languages/alphabets';
export type { ListLanguage, TypedAlphabet } from './languages/alphabets';
export { isLanguageTag, LANGUAGE_TAGS } from './languages/languages';
export { suggestLanguage } from './languages/suggest';

// Puzzle lists
export { checkTyped, withoutRow, withRowMoved, withRowUsed, withTyped } from './content/edit-list';
export type { TypedPuzzle } from './content/edit-list';
export { importList, withLines } from './content/import-list';
export type { ImportResult } from './content/import-list';
export {
  draftOfList,
  EMPTY_DRAFT,
  MOST_NAME_CHARACTERS,
  ownListSchema,
} from './content/list-draft';
export type { ListDraft, ListImport, ListOrder, ListRow, OwnList } from './content/list-draft';
export { readPuzzles } from './content/read-puzzles';
export { sortOut } from './content/sort-rows';
export type { SortedList } from './content/sort-rows';
export { writeList } from './content/write-list';

// The screen's flows
export { answerMachine } from './flows/answer.machine';
export { flickMachine } from './flows/flick.machine';
export { listEditorMachine } from './flows/list-editor.machine';
export { listsMachine } from './flows/lists.machine';
export type { ListsContext, ListSource, StoredList } from './flows/lists.machine';
export { titleMachine } from './flows/title.machine';
