import { listText, seedFromText } from '../../../machines/kit';
import { inWords } from '../../../machines/wheel';
import type { RoundEvent, RoundView, Seat } from '../../../machines/wheel';
import { BOT_LINES } from './bot-lines';
import { sayCategory } from './clues';
import { asObject } from './names';
import { HOST_NAMES, SCRIPT } from './script';
import type { Occasion, Part } from './script';
import { SHOW_SCRIPT } from './show-script';

export interface Remark {
  /** Tells it from an earlier remark in the same words. */
  readonly id: string;
  readonly voice: Part['speaker'];
  readonly speaker: string;
  readonly seat: number;
  readonly text: string;
}

const COUNTS = ['No', 'One', 'Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine'];

function occasionOf(event: RoundEvent, round: RoundView): Occasion | undefined {
  switch (event.type) {
    case 'cellTurned':
      return undefined;
    case 'hit':
      return event.won === 0 ? 'hitVowel' : 'hit';
    case 'guessedWrong':
      return event.wasSpoken ? 'spokenWrong' : event.guess === null ? 'hunchWrong' : 'guessedWrong';
    case 'bonusOpened':
      return round.bonus?.choiceCount === 1 ? 'onlyBonusPuzzle' : 'bonusOpened';
    case 'bankrupt':
      return event.lost === 0 ? 'bankruptWithNothing' : 'bankrupt';
    case 'picksShown':
      return event.count === 0 ? 'picksMissed' : 'picksShown';
    case 'solved':
      return round.tossUp?.isTieBreak ? 'tieBroken' : 'solved';
    default:
      return event.type;
  }
}

/** The words for a line's `{gaps}`. Every number that a line names is money. */
function wordsOf(event: RoundEvent, round: RoundView, name: string): Record<string, string> {
  const words = Object.fromEntries(
    Object.entries(event).map(([key, value]) => [
      key,
      typeof value === 'number' ? inWords(value, round.unit) : value,
    ]),
  );
  if (event.type === 'hit') {
    const { count, letter } = event;
    words.letters = `${COUNTS[count] ?? count} ${letter}${count === 1 ? '' : '’s'}`;
  }
  if (event.type === 'picksShown') {
    words.cells = `${COUNTS[event.count]?.toLowerCase() ?? event.count} cell${event.count === 1 ? '' : 's'}`;
  }
  const topic = 'category' in event ? sayCategory(event.category) : '';
  return {
    ...words,
    topic,
    given: listText([...round.alphabet.given]) || 'no letters',
    name: asObject(name),
  };
}

/** What is said of an event of a round. The same event always gets the same line. */
export function remarkOn(
  event: RoundEvent,
  round: RoundView,
  seats: readonly Seat[],
): Remark | undefined {
  const occasion = occasionOf(event, round);
  const seat = seats[event.seat];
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
  const pick = seedFromText(`${event.index} ${round.category}`);
  const words = wordsOf(event, round, seat.name);
  const line = lines[pick % lines.length] ?? '';
  // A user's words may end a sentence themselves, and then the line's own stop is left out.
  const text = line
    .replace(/\{(\w+)\}/g, (gap, key: string) => words[key] ?? gap)
    .replace(/([?!])\.(?= |$)|([.?!]”)[.?!]/g, '$1$2');
  return {
    id: `${event.index} ${text}`,
    voice: speaker,
    speaker: speaker === 'player' ? seat.name : HOST_NAMES[speaker],
    seat: event.seat,
    text,
  };
}
