import { actorsIn, allLegalMoves, statePaths } from '../../../machines/kit';
import type { LogEntry } from '../../../machines/kit';
import { stateIds } from './coverage';
import { reportingFailure } from './failure';
import type { Model, Path, Seen } from './model';
import { begin, take } from './paths';

function check<Expected>(model: Model<Expected>, seen: Seen<Expected>) {
  model.always?.(seen);
  for (const actor of actorsIn(seen.snapshot).filter(({ chart }) => chart !== null)) {
    const unchecked = statePaths(actor.value).find(
      (path) => !model.states[`${actor.chart}.${path}`],
    );
    if (unchecked) {
      throw new Error(
        `The model "${model.name}" does not say what must be true in ${actor.chart}.${unchecked}.`,
      );
    }
    stateIds(actor.chart!, actor.value).forEach((id) => model.states[id]?.({ ...seen, actor }));
  }
}

/** Takes a path through the real machines, and checks each step against the model. Gives the match's log. */
export function walk<Expected>(model: Model<Expected>, path: Path): readonly LogEntry[] {
  const { game, account } = model;
  const match = begin(game, path.start);
  const cues = [];
  match.subscribe({ onCue: (cue) => cues.push(cue) });
  const look = (before, step, expected): Seen<Expected> => ({
    snapshot: match.snapshot(),
    legalMoves: allLegalMoves(game, match.snapshot()),
    cues: cues.splice(0),
    before,
    step,
    expected,
  });

  let seen = look(undefined, undefined, account?.open(path.start, match.snapshot()));
  reportingFailure(match, path, 0, () => check(model, seen));
  path.steps.forEach((step, index) =>
    reportingFailure(match, path, index + 1, () => {
      take(match, step);
      seen = look(seen.snapshot, step, seen.expected);
      seen = { ...seen, expected: account?.update(seen) };
      check(model, seen);
    }),
  );
  return match.log();
}
