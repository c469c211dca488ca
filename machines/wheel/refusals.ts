import { whyIllegal } from './rules/legality';
import type { Illegality, Question } from './rules/legality';
import { inWords } from './rules/money';
import type { WheelMove } from './rules/moves';
import type { RoundView } from './rules/round-view';
import type { WheelView } from './view';

export type WheelRefusal =
  | Illegality
  | { readonly code: 'lockedOut' | 'othersBuzzer'; readonly name: string }
  | { readonly code: 'noSuchBuzzer'; readonly seat: number }
  | { readonly code: 'alreadyStarted' | 'noRoundEnded' | 'noRound' | 'inPause' }
  | { readonly code: 'timersMove' | 'hostsMove' | 'notAsked' };

/** Why this seat cannot press the buzzer of `owner`. */
function whyNotBuzz(view: WheelView, owner: number): WheelRefusal | undefined {
  const name = view.seats[owner]?.name;
  if (name === undefined) {
    return { code: 'noSuchBuzzer', seat: owner };
  }
  if (view.round?.tossUp?.out.includes(owner)) {
    return { code: 'lockedOut', name };
  }
  return owner === view.seat ? undefined : { code: 'othersBuzzer', name };
}

export function whyOutOfTurn(view: WheelView, move: WheelMove): WheelRefusal | undefined {
  return move.type === 'BUZZ' ? whyNotBuzz(view, move.seat) : undefined;
}

export function whyRefused(view: WheelView, move: WheelMove): WheelRefusal | undefined {
  const { phase, round, question } = view;
  switch (move.type) {
    case 'START':
      return phase === 'title' ? undefined : { code: 'alreadyStarted' };
    case 'CONTINUE':
      return phase === 'roundSummary' ? undefined : { code: 'noRoundEnded' };
    case 'ADJUST_SCORE':
    case 'REPLACE_PUZZLE':
    case 'END_EARLY':
      return { code: 'hostsMove' };
    case 'TURN_CELL':
    case 'TIME_UP':
      return { code: 'timersMove' };
    case 'WAIT':
      return view.moves.some(({ type }) => type === 'WAIT') ? undefined : { code: 'notAsked' };
  }
  if (phase !== 'puzzle' || round === null) {
    return { code: 'noRound' };
  }
  if (question === null) {
    return { code: 'inPause' };
  }
  return question === 'buzz' && move.type === 'BUZZ'
    ? whyNotBuzz(view, move.seat)
    : whyIllegal(round, question, move);
}

function sayWhatIsWanted(question: Question, kind: RoundView['kind']): string {
  const words: Record<Question, string> = {
    action: 'That belongs to another part of the show.',
    consonant: 'Call a consonant first.',
    vowel: kind === 'bonus' ? 'Pick a vowel.' : 'Pick a vowel, or cancel.',
    answer: kind === 'tossUp' ? 'Give an answer, or give up.' : 'Give an answer, or cancel.',
    buzz: 'Buzz first.',
    spin: 'Give the wheel its final spin first.',
    letter: 'Call a letter first. Vowels are free.',
    chance: 'Solve, or pass.',
    category: 'Pick one of the categories.',
    guess: 'Guess, or give up.',
  };
  return words[question];
}

const WORDS = {
  alreadyStarted: 'The game has already started.',
  noRoundEnded: 'No round has just ended.',
  noRound: 'No round is being played.',
  inPause: 'Wait a moment.',
  timersMove: 'Only a timer makes that move.',
  hostsMove: 'Only the host makes that move.',
  notAsked: 'Only a bot that is being asked to buzz may wait.',
  onlyVowelsLeft: 'Only vowels are left, so there is no more spinning.',
  noVowelsLeft: 'There are no vowels left to buy.',
  tooGentle: 'That was too gentle. Flick the wheel harder, or press Spin.',
  cannotPass: 'You may pass only when you can neither spin nor buy.',
  spinFirst: 'Spin the wheel first.',
  buyFirst: 'Choose Buy Vowel first.',
  solveFirst: 'Choose Solve first.',
  noHunch: 'Only a bot may answer without words, and only outside English.',
  nothingToCancel: 'There is nothing to cancel.',
};

export function describeRefusal(refusal: WheelRefusal): string {
  switch (refusal.code) {
    case 'noReply':
      return sayWhatIsWanted(refusal.question, refusal.kind);
    case 'alreadyCalled':
      return `${refusal.letter} has already been called.`;
    case 'notALetter':
      return `${refusal.letter} is not in this alphabet. Use the letters on the screen.`;
    case 'notAConsonant':
      return `${refusal.letter} is a vowel. Call a consonant.`;
    case 'cannotAffordVowel':
      return `A vowel costs ${inWords(refusal.price, refusal.unit)} of this round's ${refusal.unit === 'points' ? 'score' : 'money'}.`;
    case 'lockedOut':
      return `${refusal.name}: out of this toss-up.`;
    case 'othersBuzzer':
      return `That buzzer belongs to ${refusal.name}.`;
    case 'noSuchBuzzer':
      return `There is no seat ${refusal.seat}.`;
    default:
      return WORDS[refusal.code];
  }
}
