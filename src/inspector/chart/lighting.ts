import { shownAs } from '../../../machines/chart';
import type { Chart } from '../../../machines/chart';
import type { GuardVerdict } from '../../../machines/inspector';

/** What a match says about a chart. Each set holds ids of states or of transitions. */
export interface Lights {
  readonly active: ReadonlySet<string>;
  /** The states that the last event entered and left again. */
  readonly passed: ReadonlySet<string>;
  /** The transitions that the last event took. */
  readonly taken: ReadonlySet<string>;
  /** All that the match has been through, or null when coverage is off. */
  readonly covered: ReadonlySet<string> | null;
  readonly breakpoints: ReadonlySet<string>;
  /** What the guards that leave the active states say, by their transitions. */
  readonly verdicts: ReadonlyMap<string, GuardVerdict>;
}

export const VERDICT_WORDS: Record<GuardVerdict, { short: string; long: string }> = {
  holds: { short: 'true', long: 'Its guard holds now' },
  fails: { short: 'false', long: 'Its guard does not hold now' },
  event: { short: 'by event', long: 'Its guard depends on what the event carries' },
  secret: { short: 'secret', long: 'Whether its guard holds would tell a secret' },
  throws: { short: 'throws', long: 'Its guard throws an error' },
};

/** The groups of a drawing, by the id of their state or transition. */
export type Parts = ReadonlyMap<string, readonly Element[]>;

export const PART = '[data-chart-state], [data-chart-transition]';

export function idOf(part: Element): string {
  return part.getAttribute('data-chart-state') ?? part.getAttribute('data-chart-transition') ?? '';
}

export function partsIn(canvas: Element): Parts {
  const parts = new Map<string, Element[]>();
  for (const part of canvas.querySelectorAll(PART)) {
    parts.set(idOf(part), [...(parts.get(idOf(part)) ?? []), part]);
  }
  return parts;
}

/** The same lights, with those of whatever a fold hides moved on to the folded state. */
export function lightsOn(
  chart: Chart,
  folded: ReadonlySet<string>,
  parts: Parts,
  lights: Lights,
): Lights {
  const stateOf = (id: string): string =>
    chart.transitions.find((one) => one.id === id)?.source ?? id;
  const lift = (ids: ReadonlySet<string>): Set<string> =>
    new Set([...ids].map((id) => (parts.has(id) ? id : shownAs(chart, folded, stateOf(id)))));
  return {
    active: lift(lights.active),
    passed: lift(lights.passed),
    taken: lift(lights.taken),
    covered: lights.covered && lift(lights.covered),
    breakpoints: lift(lights.breakpoints),
    verdicts: lights.verdicts,
  };
}

/** Gives every part a dot for its breakpoint, which shows while it is set or the part is pointed at. */
export function addBreakpointMarks(canvas: Element): void {
  for (const part of canvas.querySelectorAll(PART)) {
    const box = part.querySelector(':scope > rect');
    const anchor = box ?? part.querySelector('text');
    const mark = document.createElementNS('http://www.w3.org/2000/svg', 'circle');
    // A box has it on its corner, and a line of text in the margin.
    const [left, up, radius] = box ? [-1, -1, 6] : [7, 4, 4.5];
    mark.setAttribute('class', 'breakpoint-mark');
    mark.setAttribute('cx', String(Number(anchor?.getAttribute('x')) - left));
    mark.setAttribute('cy', String(Number(anchor?.getAttribute('y')) - up));
    mark.setAttribute('r', String(radius));
    part.append(mark);
  }
}

/** Only attributes change, so an event never redraws the chart. */
export function light(parts: Parts, lights: Lights): void {
  for (const [id, groups] of parts) {
    const lit = (['active', 'passed', 'taken'] as const).find((kind) => lights[kind].has(id));
    for (const group of groups) {
      if (lit === undefined) {
        group.removeAttribute('data-lit');
      } else if (group.getAttribute('data-lit') !== lit) {
        group.setAttribute('data-lit', lit);
      }
      group.toggleAttribute('data-covered', lights.covered?.has(id) ?? false);
      group.toggleAttribute('data-breakpoint', lights.breakpoints.has(id));
      group.toggleAttribute('data-holds', lights.verdicts.get(id) === 'holds');
      group.toggleAttribute('data-fails', lights.verdicts.get(id) === 'fails');
    }
  }
}

/** The lights of one state or transition, in words. */
export function wordsFor(id: string, isState: boolean, lights: Lights): string[] {
  const words = {
    active: lights.active.has(id),
    'not active': isState && !lights.active.has(id),
    'just passed through': lights.passed.has(id) && !lights.active.has(id),
    'just taken': !isState && lights.taken.has(id),
    covered: lights.covered?.has(id),
    'not covered': lights.covered?.has(id) === false,
    breakpoint: lights.breakpoints.has(id),
  };
  const verdict = lights.verdicts.get(id);
  return [
    ...Object.entries(words).flatMap(([word, isTrue]) => (isTrue ? word : [])),
    ...(verdict ? [VERDICT_WORDS[verdict].long.toLowerCase()] : []),
  ];
}
