import { seedFromText } from '../../../machines/kit';
import { inDollars } from '../../../machines/wheel';
import type { Happening, Round } from '../../../machines/wheel';
import { isTieBreak } from '../show/parts';
import { BOT_LINES } from './bot-lines';
import { asObject } from './names';
import { HOST_NAMES, SCRIPT } from './script';
import type { Occasion, Part } from './script';
import { SHOW_SCRIPT } from './show-script';

export interface Remark {
  readonly voice: Part['speaker'];
  readonly speaker: string;
  readonly seat: number;
  readonly text: string;
}

const COUNTS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

function occasionOf(happening: Happening, round: Round): Occasion | undefined {
  switch (happening.type) {
    case 'cellTurned':
      return undefined;
    case 'hit':
      return happening.won === 0 ? 'hitVowel' : 'hit';
    case 'bankrupt':
      return happening.lost === 0 ? 'bankruptWithNothing' : 'bankrupt';
    case 'picksShown':
      return happening.count === 0 ? 'picksMissed' : 'picksShown';
    case 'solved':
      return isTieBreak(round) ? 'tieBroken' : 'solved';
    default:
      return happening.type;
  }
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
  if (happening.type === 'picksShown') {
    words.cells = happening.count === 1 ? 'one cell' : `${happening.count} cells`;
  }
  return { ...words, name: asObject(name) };
}

/** What is said of one of a round's happenings. The same happening always gets the same line. */
export function remarkOn(happening: Happening, round: Round): Remark | undefined {
  const occasion = occasionOf(happening, round);
  const seat = round.seats[happening.seat];
  if (occasion === undefined || seat === undefined) {
    return undefined;
  }
  const {
    speaker,
    isForBots,
    lines: usual,
  } = SHOW_SCRIPT[round.kind][occasion] ?? SCRIPT[occasion];
  if (isForBots && !seat.bot) {
    return undefined;
  }
  const own =
    speaker === 'player' && seat.bot ? BOT_LINES[seat.bot.personality][occasion] : undefined;
  const lines = own ?? usual;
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
