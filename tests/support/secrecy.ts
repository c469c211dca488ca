/* The property of every game: change what a seat may not know, and nothing that it gets changes. */
import { expect } from 'vitest';
import { refusalOf } from '../../machines/kit';
import type { Game, Match, Snapshot } from '../../machines/kit';

/** All that a seat can learn from one snapshot: its view, and the answer to each of these moves. */
export function seenIn(game: Game, snapshot: Snapshot, seat: number | null, probes) {
  const view = game.viewFor(snapshot, seat);
  expect(JSON.parse(JSON.stringify(view)), 'A view is JSON').toEqual(view);
  return { view, refusals: probes.map((move) => refusalOf(game, view, move)) };
}

/** Listens as one seat. Each call gives the cues since the last, with the view and the gate's refusals. */
export function observe(match: Match, seat: number | null, probes) {
  const cues = [];
  match.subscribe({ onCue: (cue) => cues.push(match.game.cueFor(cue, seat)) });
  return () => {
    const { view, refusals } = seenIn(match.game, match.snapshot(), seat, probes);
    // A move that the rules refuse changes nothing, so it can go through the real gate.
    const verdicts = probes
      .filter((_, index) => refusals[index])
      .map((move) => match.send(move, 'player', seat));
    return { view, refusals, verdicts, cues: cues.splice(0) };
  };
}
