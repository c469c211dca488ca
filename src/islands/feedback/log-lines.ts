/* The log as its reader sees it: a line for each action, in parts that can be drawn as pictures. */
import { byId, cardsOf, cardsText, NO_CARDS, plus, RESOURCES } from '../../../machines/islands';
import type { Cards, GameEvent } from '../../../machines/islands';
import { eventText } from './event-text';
import type { EventFacts } from './event-text';

export interface LogLine {
  readonly event: GameEvent;
  /** The whole of a discard, which the game records card by card. */
  readonly discarded?: Cards;
}

/** Several players may discard at once, so one's cards need not follow each other. */
export function linesOf(log: readonly GameEvent[]): LogLine[] {
  const lines: LogLine[] = [];
  const discardLines = new Map<number, number>();
  for (const event of log) {
    if (event.type === 'discarded') {
      const at = discardLines.get(event.seat) ?? lines.length;
      const discarded = plus(lines[at]?.discarded ?? NO_CARDS, cardsOf(event.resource));
      lines[at] = { event, discarded };
      discardLines.set(event.seat, at);
    } else {
      discardLines.clear();
      lines.push({ event });
    }
  }
  return lines;
}

export function lineText({ event, discarded }: LogLine, facts: EventFacts): string {
  return discarded
    ? `${byId(facts.seats, event.seat).name} discarded ${cardsText(discarded)}.`
    : eventText(event, facts);
}

/** The parts' texts add up to the sentence. */
export interface LinePart {
  readonly text: string;
  readonly seat?: number;
  readonly cards?: Cards;
}

const HEAP = `\\d+ (?:${RESOURCES.join('|')})\\b`;
const HEAPS = new RegExp(`(${HEAP}(?:(?:, |,? and )${HEAP})*)`);

function cardsIn(text: string): Cards {
  const cards = { ...NO_CARDS };
  for (const resource of RESOURCES) {
    cards[resource] = Number(new RegExp(`(\\d+) ${resource}`).exec(text)?.[1] ?? 0);
  }
  return cards;
}

function withCards(words: string): LinePart[] {
  return words.split(HEAPS).map((text, at) => (at % 2 ? { text, cards: cardsIn(text) } : { text }));
}

/** Names are cut out by their place in the sentence, so that one like "2 wood" stays a name. */
export function partsOf(sentence: string, event: GameEvent, { seats }: EventFacts): LinePart[] {
  const nameOf = (seat: number): LinePart => ({ text: byId(seats, seat).name, seat });
  const subject = nameOf(event.seat);
  const rest = sentence.slice(subject.text.length);
  const around = (other: LinePart, at: number): LinePart[] => [
    subject,
    ...withCards(rest.slice(0, at)),
    other,
    ...withCards(rest.slice(at + other.text.length)),
  ];
  switch (event.type) {
    case 'traded':
      return around(nameOf(event.partner), ' gave '.length);
    case 'stole':
      return around(nameOf(event.from), rest.lastIndexOf(`${nameOf(event.from).text}.`));
    case 'won':
      return [subject, { text: rest }];
    default:
      return [subject, ...withCards(rest)];
  }
}
