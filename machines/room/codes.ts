import type { Random } from '../kit';

/** No two look alike, and without vowels they spell nothing. */
const CODE_CHARACTERS = [...'34679CDFGHJKMNPRTWXY'];
const CODE_LENGTH = 6;

export function drawCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => random.pick(CODE_CHARACTERS)).join('');
}

/** The code in what was typed, whatever its case and spaces. Undefined if no room can have it. */
export function readCode(typed: string): string | undefined {
  const code = typed.toUpperCase().replace(/[\s-]/g, '');
  return code.length === CODE_LENGTH && [...code].every((each) => CODE_CHARACTERS.includes(each))
    ? code
    : undefined;
}
