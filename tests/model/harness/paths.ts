import { allLegalMoves, createRandom, isDeskMove, stateName } from '../../../machines/kit';
import { fromTransition } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import type { Game, Match, Snapshot } from '../../../machines/kit';
import { startMatch } from '../../support/frozen-match';
import { reasonOf } from '../../support/states';
import { reportingFailure } from './failure';
import { WAIT } from './model';
import type { Path, PlayOut, Search, Start, Step } from './model';

/** A search that tries more steps than this has a set-up that is not small. */
const SEARCH_LIMIT = 5000;

export const begin = (game: Game, { setup, seed = 1 }: Start) => startMatch(game, setup, seed);

export function take(match: Match, step: Step) {
  if (step.type === WAIT.type && !match.snapshot().pause) {
    throw new Error('There is no pause to wait for.');
  }
  // The inspector may move for anyone: a person, a bot or a timer.
  const by = isDeskMove(step) ? 'host' : 'inspector';
  const verdict = step.type === WAIT.type ? match.skipPause() : match.send(step, by, step.asSeat);
  if (match.mode() === 'broken') {
    throw match.fault();
  }
  if (verdict && !verdict.accepted) {
    throw new Error(`${step.type} was refused: ${reasonOf(match.game, verdict)}`);
  }
}

/**
 * What the host's desk could do now, for a search's `moves` or a play-out's `choose` to add. A desk
 * move ends the running pauses first, so there are none during a pause.
 */
export function deskMoves(game: Game, snapshot: Snapshot): Step[] {
  const facts = snapshot.pause ? undefined : game.desk?.factsOf(snapshot);
  const payloads = {
    ADJUST_SCORE: [{ seat: 0, amount: facts?.step }],
    GIVE_TURN: facts?.mayTakeTurn.map((seat) => ({ seat })),
    JUDGE: [{ isRight: true }, { isRight: false }],
  };
  return (facts?.open ?? []).flatMap((type) =>
    (payloads[type] ?? [{}]).map((payload) => ({ type, ...payload })),
  );
}

/** The match at the end of a path. */
export function follow(game: Game, path: Path) {
  const match = begin(game, path.start);
  path.steps.forEach((step, index) =>
    reportingFailure(match, path, index + 1, () => take(match, step)),
  );
  return match;
}

/** The transitions that the last step set off, in every machine. */
export function lastTransitions(match: Match) {
  return match
    .log()
    .at(-1)!
    .deliveries.flatMap(({ steps }) => steps.flatMap(({ transitions }) => transitions));
}

/**
 * The shortest path to each snapshot that differs from all before it.
 *
 * `xstate/graph` steps a machine purely, and so never runs its children. It takes any actor logic,
 * though, so it is handed the whole match: a node is a path, played through the real actors.
 */
export function searchPaths(game: Game, search: Search): Path[] {
  const { lead = [], moves = (_, legal) => legal, differBy, stopWhen } = search;

  function nodeAt(steps: readonly Step[]) {
    const match = follow(game, { start: search, steps });
    const snapshot = match.snapshot();
    const onward = [
      ...moves(snapshot, allLegalMoves(game, snapshot)),
      ...(snapshot.pause ? [WAIT] : []),
    ];
    return {
      steps,
      key: JSON.stringify([stateName(snapshot), lastTransitions(match), differBy?.(snapshot)]),
      onward: stopWhen?.(snapshot) ? [] : onward,
    };
  }

  const wholeMatch = fromTransition(
    (node, step: Step) => nodeAt([...node.steps, step]),
    nodeAt(lead),
  );
  // Of the nodes that share a key, the search goes on from the first that it meets.
  const firstAt = new Map();
  function serializeState({ context: node }) {
    firstAt.set(node.key, firstAt.get(node.key) ?? node);
    return node.key;
  }
  const paths = getShortestPaths(wholeMatch, {
    events: ({ context }) => context.onward,
    serializeState,
    limit: SEARCH_LIMIT,
  });
  return paths.map(({ state }) => ({ start: search, steps: firstAt.get(state.context.key).steps }));
}

/** The kind of move is drawn first, or one with many payloads would crowd out the rest. */
export function anyMove(_, legal: Step[], random) {
  const kind = legal.length > 0 && random.pick([...new Set(legal.map(({ type }) => type))]);
  return kind ? random.pick(legal.filter(({ type }) => type === kind)) : undefined;
}

/** It ends when there is nothing to choose and no pause to wait for. */
export function playOutPath(game: Game, playOut: PlayOut): Path {
  const { lead = [], seed = 1, choose = anyMove, mostSteps = 1000 } = playOut;
  const path = { start: playOut, steps: [...lead] };
  const match = follow(game, path);
  const random = createRandom(seed);
  while (path.steps.length < mostSteps) {
    const snapshot = match.snapshot();
    const step =
      choose(snapshot, allLegalMoves(game, snapshot), random) ?? (snapshot.pause && WAIT);
    if (!step) {
      break;
    }
    path.steps.push(step);
    reportingFailure(match, path, path.steps.length, () => take(match, step));
  }
  return path;
}

/** A path that another one begins with is walked on the way. */
export function longestOf(paths: readonly Path[]): Path[] {
  const begun = new Set(
    paths
      .filter(({ steps }) => steps.length > 0)
      .map(({ steps }) => JSON.stringify(steps.slice(0, -1))),
  );
  return paths.filter(({ steps }) => !begun.has(JSON.stringify(steps)));
}
