import { describe, expect, test } from 'vitest';
import { chooseMove, ENGLISH, hintFor, maskAnswer, readWordModel } from '../../../machines/wheel';
import { loadWordModel } from '../../../tools/cli/word-model';
import { unspeakableWords } from '../../../tools/words/decency';

const model = loadWordModel();
const cluesOf = (answer, letters) => ({
  board: maskAnswer(ENGLISH, answer, [...letters]),
  called: [...letters],
});

describe('a hint', () => {
  test.each([
    ['a set phrase', 'ONCE IN A BLUE MOON', 'EAION', 'PHRASE'],
    ['a contraction', "DON'T LOOK BACK", 'OALKB', 'PHRASE'],
    ['a possessive', "MY GRANDMOTHER'S HOUSE", 'ERNTHOM', 'PLACE'],
    ['hyphens and &', 'OLD-FASHIONED BREAD & BUTTER', 'ETAOINR', 'FOOD & DRINK'],
    ['an American spelling', 'MY FAVORITE COLOR', 'ETAOIRM', 'THING'],
    ['accents and digits', '2 CUPS OF CAFÉ', 'ECUSOF', 'FOOD & DRINK'],
  ])('reads %s', (_, answer, letters, category) => {
    expect(hintFor({ ...cluesOf(answer, letters), category }, model).guess).toBe(answer);
  });

  test('leans on the category', () => {
    const guessIn = (category) => hintFor({ board: '_EA__', called: 'EA', category }, model).guess;
    expect(guessIn('FOOD & DRINK')).toMatch(/BEANS|MEALS|PEACH|MEATS|PEARS/);
    expect(guessIn('PHRASE')).not.toBe(guessIn('FOOD & DRINK'));
  });

  test('hides no called letter, though one that only shows may be hidden', () => {
    expect(hintFor({ board: 'BANAN_', called: '' }, model).guess).toBe('BANANA');
    expect(hintFor({ board: 'BANAN_', called: 'BAN' }, model).guess).toMatch(/^BANAN[^BAN_]$/);
  });

  test('fills in a word that it does not know, and is unsure', () => {
    const { guess, confidence } = hintFor({ board: 'ZQ__X___', called: 'ZQX' }, model);
    expect(guess).toMatch(/^ZQ[A-Z]{2}X[A-Z]{3}$/);
    expect(confidence).toBeLessThan(0.5);
  });

  test('has no consonant only when all are called', () => {
    const consonantAfter = (called) => hintFor({ board: 'C_T', called }, model).consonant;
    expect(consonantAfter('BCDFGHJKLMNPQRSTVWXY')).toBe('Z');
    expect(consonantAfter('BCDFGHJKLMNPQRSTVWXYZ')).toBeNull();
  });

  test('never completes an obscenity or a slur', () => {
    const blocked = unspeakableWords();
    const words = [...blocked].filter((word, index) => index % 25 === 0 && word.length < 10);
    const said = ['SHIT', "BITCH'S", ...words].map(
      (word) => hintFor({ board: `${word[0]}_${word.slice(2)}`, called: '' }, model).guess,
    );
    expect(said.length).toBeGreaterThan(100);
    expect([...said, ...model.words].filter((word) => blocked.has(word))).toEqual([]);
  });

  test.each([[{}], [{ board: '123' }], [{ board: '_'.repeat(500) }]])('refuses %#', (question) => {
    expect(() => hintFor(question, model)).toThrow(/board/);
  });
});

test('word data of another version is refused', () => {
  expect(() => readWordModel('{"version":2}', 'words.json')).toThrow(/words.json.*version 1/s);
});

describe('a bot', () => {
  const movesOf = (...types) => types.map((type) => ({ type }));
  const ACTIONS = movesOf('SPIN', 'BUY_VOWEL', 'SOLVE');
  const viewOf = ({ difficulty = 'hard', personality = 'cautious', ...changes }) => ({
    profile: { difficulty, personality },
    kind: 'round',
    question: 'action',
    category: 'PHRASE',
    ...cluesOf('THANK YOU VERY MUCH', 'TRNHEAYM'),
    wrongGuesses: [],
    seat: 0,
    money: [1000],
    value: 500,
    ...changes,
  });
  const choose = (changes, moves = ACTIONS, seed = 1) =>
    chooseMove(viewOf(changes), moves, seed, model);

  test.each([
    ['solves when it is sure', {}, 'SOLVE'],
    ['spins for more if it is bold', { personality: 'bold' }, 'SPIN'],
    ['stops when it has enough', { personality: 'bold', money: [9000] }, 'SOLVE'],
    ['is patient on easy', { difficulty: 'easy' }, 'SPIN'],
    ['buys a vowel when it is unsure', cluesOf('SOME MORE WORDS', 'R'), 'BUY_VOWEL'],
  ])('%s', (_, changes, type) => {
    expect(choose(changes).type).toBe(type);
  });

  test('offers its next best guess after a wrong one', () => {
    const wrongGuesses = [];
    while (wrongGuesses.length < 4) {
      const changes = { question: 'guess', ...cluesOf('BIG BOX', 'IO'), wrongGuesses };
      wrongGuesses.push(choose(changes, movesOf('PASS', 'ANSWER')).text);
    }
    expect(new Set(wrongGuesses).size).toBe(4);
  });

  test.each([
    ['hard', 'T_AN_ Y_U V_RY M_C_', true],
    ['normal', 'T_AN_ Y_U V_RY M_C_', false],
    ['normal', 'T_ANK Y_U V_RY M_C_', true],
    ['easy', 'T_ANK Y_U V_RY M_C_', false],
    ['easy', 'T_ANK YOU VERY M_CH', true],
  ])('on %s, at %s, may buzz: %s', (difficulty, board, buzzes) => {
    const changes = { kind: 'tossUp', question: 'buzz', difficulty, board, called: [] };
    const types = Array.from({ length: 12 }, (_, seed) => choose(changes, [], seed).type);
    expect(types.includes('BUZZ')).toBe(buzzes);
  });

  test('calls letters by frequency without a model, and never guesses', () => {
    const calls = [...ENGLISH.letters].map((letter) => ({ type: 'CALL', letter }));
    expect(chooseMove(viewOf({ question: 'letter' }), calls, 1).letter).toBe('E');
    expect(chooseMove(viewOf({}), movesOf('PASS', 'SOLVE'), 1).type).toBe('PASS');
  });
});
