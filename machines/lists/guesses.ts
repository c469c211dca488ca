/*
 * Each step of the reader proposes its readings with a score, and takes the best. A reading with
 * nothing for or against it scores 0.5. If another comes close, that is a doubt for a person to settle.
 */
import { dequal } from 'dequal';
import type { Columns } from './rows';

const CLOSE = 0.19;
export const EVEN = 0.5;

/** What a person has settled, by step. */
export interface Choices {
  readonly encoding?: string;
  readonly sheet?: number;
  readonly dropsNumbers?: boolean;
  readonly layout?: string;
  readonly hasHeadings?: boolean;
  /** The header's line, or 0 for none. */
  readonly header?: number;
  readonly hasTitle?: boolean;
  readonly shape?: 'table' | 'grid' | 'headedColumns';
  readonly columns?: Columns;
  readonly fillsDown?: boolean;
  readonly dropsNotes?: boolean;
}

/** In the order in which they are taken. */
const STEPS = [
  'encoding',
  'sheet',
  'dropsNumbers',
  'layout',
  'hasHeadings',
  'header',
  'hasTitle',
  'shape',
  'columns',
  'fillsDown',
  'dropsNotes',
] as const satisfies (keyof Choices)[];

type Value<Step extends keyof Choices> = NonNullable<Choices[Step]>;

export interface Proposal<Proposed> {
  readonly value: Proposed;
  readonly score: number;
  /** A clause, such as "line 1 is a header". It quotes nothing, since the list may be on a projector. */
  readonly says: string;
}

export interface Doubt {
  readonly step: keyof Choices;
  readonly taken: string;
  readonly other: string;
  /** Whether a person chose what was taken. */
  readonly isSettled: boolean;
  /** These give the other reading. */
  readonly choices: Choices;
}

export interface Guesser {
  readonly doubts: readonly Doubt[];
  /** What each step so far has taken. */
  readonly taken: Choices;
  /** Of proposals with equal scores, the first wins. */
  pick<Step extends keyof Choices>(
    step: Step,
    proposals: readonly [Proposal<Value<Step>>, ...Proposal<Value<Step>>[]],
  ): Value<Step>;
}

/** What was settled in later steps no longer holds, since it was about another reading. */
export function withChoice<Step extends keyof Choices>(
  choices: Choices,
  step: Step,
  value: Choices[Step],
): Choices {
  const earlier = STEPS.slice(0, STEPS.indexOf(step))
    .filter((each) => each in choices)
    .map((each) => [each, choices[each]]);
  return { ...Object.fromEntries(earlier), [step]: value };
}

export function createGuesser(choices: Choices): Guesser {
  const doubts: Doubt[] = [];
  const taken: Choices = {};
  return {
    doubts,
    taken,
    pick(step, proposals) {
      const ranked = proposals.toSorted((one, other) => other.score - one.score);
      const [best = proposals[0]] = ranked;
      const value = choices[step] ?? best.value;
      const close = ranked.filter(({ score }) => best.score - score < CLOSE);
      const chosen = close.find((proposal) => dequal(proposal.value, value));
      const other = close.find((proposal) => proposal !== chosen);
      if (chosen && other) {
        doubts.push({
          step,
          taken: chosen.says,
          other: other.says,
          isSettled: choices[step] !== undefined,
          choices: withChoice(choices, step, other.value),
        });
      }
      Object.assign(taken, { [step]: value });
      return value;
    },
  };
}

/** The proposals of a step that answers yes or no. */
export function whether(
  score: number,
  yes: string,
  no: string,
): [Proposal<boolean>, Proposal<boolean>] {
  return [
    { value: false, score: EVEN, says: no },
    { value: true, score, says: yes },
  ];
}

export function describeDoubt({ taken, other }: Doubt): string {
  return `It was guessed that ${taken}. It may be that ${other}.`;
}
