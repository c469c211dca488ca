import { actorsIn } from '../../../machines/kit';
import type { Ending } from '../../../machines/kit';
import type { Inspected } from '../connection/connect';

export interface RunEnding extends Ending {
  readonly chart: string;
  /** As it was at the end, where that is known. */
  readonly context?: unknown;
}

/**
 * How the run has ended, if it has by the shown entry. With a `subject`, the run is that machine's,
 * though its parent may go on.
 */
export function endingOf(inspected: Inspected, subject: string | undefined): RunEnding | undefined {
  const { target } = inspected;
  const snapshot = inspected.snapshot();
  const chart = target.catalogue.root.id;
  if (inspected.mode() === 'broken') {
    return { chart, status: 'error', value: target.fault() };
  }
  if (subject !== undefined && subject !== chart) {
    const end = inspected.timeline().endOf(subject);
    const deliveries =
      end && end.logIndex <= inspected.shownEntry() && inspected.log()[end.logIndex]?.deliveries;
    const last = (deliveries || []).find((each) => each.chart === subject && each.isDone);
    if (last) {
      return { chart: subject, status: 'done', value: last.output, context: last.context };
    }
    // It had started by the first stop that a visitor sees, so only the present can have lost it.
    const isGone =
      inspected.mode() !== 'rewound' && !actorsIn(snapshot).some((each) => each.chart === subject);
    return isGone ? { chart: subject, status: 'stopped', value: undefined } : undefined;
  }
  const isWon = subject !== undefined && target.match?.game.isFinished(snapshot);
  const ending =
    snapshot.ending ?? (isWon ? { status: 'done' as const, value: undefined } : undefined);
  return ending && { ...ending, chart, context: snapshot.context };
}
