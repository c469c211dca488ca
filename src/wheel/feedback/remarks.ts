import { seedFromText } from '../../../machines/kit';
import { inDollars } from '../../../machines/wheel';
import type { RoundEvent, RoundView, Seat } from '../../../machines/wheel';
import { BOT_LINES } from './bot-lines';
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
function wordsOf(event: RoundEvent, name: string): Record<string, string> {
  const words = Object.fromEntries(
    Object.entries(event).map(([key, value]) => [
      key,
      typeof value === 'number' ? inDollars(value) : value,
    ]),
  );
  if (event.type === 'hit') {
    const { count, letter } = event;
    words.letters = `${COUNTS[count] ?? count} ${letter}${count === 1 ? '' : '’s'}`;
  }
  if (event.type === 'picksShown') {
    words.cells = event.count === 1 ? 'one cell' : `${event.count} cells`;
  }
  return { ...words, name: asObject(name) };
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
  const words = wordsOf(event, seat.name);
  const line = lines[pick % lines.length] ?? '';
  const text = line.replace(/\{(\w+)\}/g, (gap, key: string) => words[key] ?? gap);
  return {
    id: `${event.index} ${text}`,
    voice: speaker,
    speaker: speaker === 'player' ? seat.name : HOST_NAMES[speaker],
    seat: event.seat,
    text,
  };
}
