import type { RoundEvent } from '../../../machines/wheel';

export const HOST_NAMES = { pat: 'Pat', vanna: 'Vanna' } as const;
export type Host = keyof typeof HOST_NAMES;

/** An event, or a kind of one that has lines of its own. */
export type Occasion =
  | Exclude<RoundEvent['type'], 'cellTurned'>
  | 'hitVowel'
  | 'bankruptWithNothing'
  | 'tieBroken'
  | 'hunchWrong'
  | 'spokenWrong'
  | 'onlyBonusPuzzle'
  | 'picksMissed';

export interface Part {
  /** `player` is the seat whose turn it is. */
  readonly speaker: Host | 'player';
  /** Only bots say this, as a person has just done it by pressing a button. */
  readonly isForBots?: boolean;
  /** One is picked. `{name}` is always an object, so that "you" fits as well as a name does. */
  readonly lines: readonly string[];
}

export const SCRIPT: Record<Occasion, Part> = {
  opened: {
    speaker: 'pat',
    lines: ['{topic} We start with {name}.'],
  },
  spun: {
    speaker: 'player',
    isForBots: true,
    lines: ['Round it goes!', "I'll spin.", 'Be kind, wheel.', 'One good push…', 'Here goes.'],
  },
  buying: {
    speaker: 'player',
    isForBots: true,
    lines: ['A vowel would help.', 'Time to go vowel shopping.', 'One vowel, please.'],
  },
  solving: {
    speaker: 'player',
    isForBots: true,
    lines: ['I think I have it!', 'Wait, I know this one.', 'Let me try the answer.'],
  },
  passed: { speaker: 'player', lines: ['I pass.', "I'm stumped. Pass."] },
  called: {
    speaker: 'player',
    isForBots: true,
    lines: ['{letter}, please.', 'How about {letter}?', "I'll try {letter}."],
  },
  landed: {
    speaker: 'pat',
    lines: ['{value} a letter. Which consonant?', 'It stops on {value}. Name a consonant.'],
  },
  hit: {
    speaker: 'vanna',
    lines: ['{letters} on the board, for {won}!', 'Yes! {letters}, worth {won}.'],
  },
  hitVowel: { speaker: 'vanna', lines: ['{letters}, coming right up!', 'Good buy! {letters}.'] },
  missed: {
    speaker: 'pat',
    lines: ['Sorry, no {letter}.', 'No {letter} in this one.', 'A fair try, but no {letter}.'],
  },
  bankrupt: {
    speaker: 'pat',
    lines: ['Bankrupt! That is {lost} gone.', 'Oh no, Bankrupt. The wheel takes back {lost}.'],
  },
  bankruptWithNothing: { speaker: 'pat', lines: ['Bankrupt! At least there was nothing to lose.'] },
  lostTurn: { speaker: 'pat', lines: ['Lose a Turn. Bad luck!', 'Lose a Turn, I am afraid.'] },
  guessedWrong: { speaker: 'pat', lines: ['“{guess}”? Sorry, that is not it.'] },
  hunchWrong: { speaker: 'pat', lines: ['A brave hunch, but that is not it.'] },
  spokenWrong: { speaker: 'pat', lines: ['Sorry, that is not it.', 'A good try, but no.'] },
  wonPrize: { speaker: 'pat', lines: ['And a prize for {name}: “{text}”!'] },
  turnPassed: {
    speaker: 'pat',
    lines: ['Over to {name}.', 'The turn goes to {name}.', 'Now we come to {name}.'],
  },
  noVowelsLeft: { speaker: 'pat', lines: ['There are no vowels left, so no more buying.'] },
  onlyVowelsLeft: { speaker: 'pat', lines: ['Only vowels are left, so no more spinning.'] },
  solved: { speaker: 'pat', lines: ['It is “{answer}”! That is {banked} for {name}.'] },
  unsolved: { speaker: 'pat', lines: ['That one beat us all. It was “{answer}”.'] },
  tossUpOpened: {
    speaker: 'pat',
    lines: ['A toss-up for {prize}! {topic}'],
  },
  tieBreakOpened: {
    speaker: 'pat',
    lines: ['A tie! One toss-up settles it. {topic}'],
  },
  buzzed: { speaker: 'player', lines: ['I know it!', 'I have this one!'] },
  tieBroken: { speaker: 'pat', lines: ['It is “{answer}”! The game goes to {name}.'] },
  finalSpinOpened: {
    speaker: 'pat',
    lines: ['For the final spin, we hand the wheel to {name}. {topic}'],
  },
  spinAgain: { speaker: 'pat', lines: ['That wedge does not count now. Spin again!'] },
  valueFixed: {
    speaker: 'pat',
    lines: ['Consonants are worth {value}, and vowels are free.'],
  },
  bonusOpened: { speaker: 'pat', lines: ['The bonus round belongs to {name}. Pick a card!'] },
  onlyBonusPuzzle: { speaker: 'pat', lines: ['The bonus round belongs to {name}. Turn the card!'] },
  categoryPicked: {
    speaker: 'pat',
    lines: ['{topic} The prize stays sealed until the end.'],
  },
  lettersGiven: {
    speaker: 'vanna',
    lines: ['We give you {given}. Now three consonants and a vowel.'],
  },
  picksShown: { speaker: 'vanna', lines: ['Those letters turn {cells}.'] },
  picksMissed: { speaker: 'vanna', lines: ['Oh dear, not one of those is there.'] },
  guessingBegan: { speaker: 'pat', lines: ['Guess as often as you like. Good luck!'] },
  timeUp: { speaker: 'pat', lines: ['That is time!'] },
  bonusLost: {
    speaker: 'pat',
    lines: ['Bad luck! It was “{answer}”. The envelope held {prize}.'],
  },
};
