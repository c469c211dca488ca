import type { Personality } from '../../../machines/wheel';
import type { Occasion } from './script';

/** What a bot says in place of a player's usual line. */
export const BOT_LINES: Record<Personality, Partial<Record<Occasion, readonly string[]>>> = {
  cautious: {
    spun: ['Gently does it.', 'Be kind, wheel.', 'Anything but Bankrupt, please.'],
    buying: ['A vowel, to be on the safe side.', 'I would rather be sure. One vowel.'],
    solving: ['I have checked it twice.', 'I will solve while I am ahead.'],
    called: ['{letter}, if I may.', '{letter} seems sensible.', 'Perhaps {letter}?'],
    buzzed: ['I am fairly sure now.', 'Excuse me, I think I have it.'],
    passed: ['Better not to guess.', 'I would rather not risk it.'],
  },
  balanced: {},
  bold: {
    spun: ['Big money!', 'Stand back, this one is going round twice!', 'Fortune favours me!'],
    buying: ['Fine, sell me a vowel.', 'A vowel. Keep the change!'],
    solving: ['Easy. Watch this!', 'Who needs more letters?'],
    called: ['Give me {letter}!', '{letter}, and plenty of them!', 'It has to be {letter}!'],
    buzzed: ['Mine!', 'Too slow, everyone!'],
    passed: ['I am only letting you catch up.', 'Pass. For now!'],
  },
};
