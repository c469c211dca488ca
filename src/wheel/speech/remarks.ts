import { seedFromText } from '../../../machines/kit';
import { inDollars } from '../../../machines/wheel';
import type { Happening, Round } from '../../../machines/wheel';
import { asObject } from './names';
import { HOST_NAMES, SCRIPT } from './script';
import type { Occasion, Part } from './script';

export interface Remark {
  readonly voice: Part['speaker'];
  readonly speaker: string;
  readonly seat: number;
  readonly text: string;
}

const COUNTS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

function occasionOf(happening: Happening): Occasion {
  if (happening.type === 'hit' && happening.won === 0) {
    return 'hitVowel';
  }
  return happening.type === 'bankrupt' && happening.lost === 0
    ? 'bankruptWithNothing'
    : happening.type;
}

/** The words for a line's `{gaps}`. Every number that a line names is money. */
function wordsOf(happening: Happening, name: string): Record<string, string> {
  const words = Object.fromEntries(
    Object.entries(happening).map(([key, value]) => [
      key,
      typeof value === 'number' ? inDollars(value) : value,
    ]),
  );
  if (happening.type === 'hit') {
    const { count, letter } = happening;
    words.letters = `${COUNTS[count] ?? count} ${letter}${count === 1 ? '' : '’s'}`;
  }
  return { ...words, name: asObject(name) };
}

/** What is said of one of a round's happenings. The same happening always gets the same line. */
export function remarkOn(happening: Happening, round: Round): Remark | undefined {
  const { speaker, isForBots, lines } = SCRIPT[occasionOf(happening)];
  const seat = round.seats[happening.seat];
  if (seat === undefined || (isForBots && !seat.bot)) {
    return undefined;
  }
  const pick = seedFromText(`${round.story.indexOf(happening)} ${round.puzzle.category}`);
  const words = wordsOf(happening, seat.name);
  const line = lines[pick % lines.length] ?? '';
  return {
    voice: speaker,
    speaker: speaker === 'player' ? seat.name : HOST_NAMES[speaker],
    seat: happening.seat,
    text: line.replace(/\{(\w+)\}/g, (gap, key: string) => words[key] ?? gap),
  };
}
