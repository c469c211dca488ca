import type { RoundView } from '../../../machines/wheel';
import type { Occasion, Part } from './script';

/** Where a part of the full show has its own words for an occasion. */
export const SHOW_SCRIPT: Record<RoundView['kind'], Partial<Record<Occasion, Part>>> = {
  round: {},
  tossUp: {
    guessedWrong: { speaker: 'pat', lines: ['“{guess}”? No, and that locks {name} out.'] },
    hunchWrong: { speaker: 'pat', lines: ['A wrong hunch, and that locks {name} out.'] },
    spokenWrong: { speaker: 'pat', lines: ['No, and that locks {name} out.'] },
    passed: { speaker: 'pat', lines: ['No answer, so that locks {name} out.'] },
  },
  finalSpin: {
    hitVowel: { speaker: 'vanna', lines: ['{letters}, free of charge!'] },
  },
  bonus: {
    guessedWrong: {
      speaker: 'pat',
      lines: ['Not “{guess}”. Keep going!', 'Not “{guess}”. Again!'],
    },
    solved: { speaker: 'pat', lines: ['That is it! And in the envelope… {banked}!'] },
  },
};
