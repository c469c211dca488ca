import { batch, createMemo, createSignal, from, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Subscribable } from 'xstate';
import type { GameTypes, Match, MatchMode, Picture, Verdict } from '../../machines/kit';

/** A match as a screen uses it: signals to draw from, and the door for a player's moves. */
export interface MatchView<Types extends GameTypes> {
  readonly picture: Accessor<Picture<Types['context']>>;
  readonly mode: Accessor<MatchMode>;
  /** The moves that a person at this screen may make now. */
  readonly legalMoves: Accessor<readonly Types['move'][]>;
  readonly canUndo: Accessor<boolean>;
  /** A record is being watched: no move is taken, and nobody is at the table. */
  readonly isReplay?: boolean;
  whyRefused(move: Types['move']): string | undefined;
  send(move: Types['move']): Verdict;
  skipPause(): void;
  undo(): void;
  /** The play time of what is shown. It is not a signal: see `createPlayTime`. */
  now(): number;
  /** Hears the machines' cues in live play, for as long as the calling component lives. */
  onCue(listener: (cue: Types['cue']) => void): void;
}

// Snapshots are read through plain signals. `useActor` and `fromActorRef` put them in a store,
// whose `reconcile` writes into objects that the actor's context still holds.

export function connectMatch<Types extends GameTypes>(match: Match<Types>): MatchView<Types> {
  const [picture, setPicture] = createSignal(match.picture());
  const [mode, setMode] = createSignal(match.mode());
  const [canUndo, setCanUndo] = createSignal(match.canUndo());
  onCleanup(
    match.subscribe({
      onChange: () =>
        batch(() => {
          setPicture(match.picture());
          setMode(match.mode());
          setCanUndo(match.canUndo());
        }),
    }),
  );

  const whyRefused = (move: Types['move']): string | undefined =>
    match.game.whyRefused(picture(), move, 'player');
  const legalMoves = createMemo(() =>
    match.game.legalMoves(picture()).filter((move) => whyRefused(move) === undefined),
  );

  return {
    picture,
    mode,
    legalMoves,
    canUndo,
    whyRefused,
    send: (move) => match.send(move),
    skipPause: match.skipPause,
    undo: match.undo,
    now: match.now,
    onCue: (onCue) => void onCleanup(match.subscribe({ onCue })),
  };
}

/** The snapshot of one of the view's own machines, as a signal. */
export function snapshotOf<Snapshot>(
  actor: Subscribable<Snapshot> & { getSnapshot(): Snapshot },
): Accessor<Snapshot> {
  return from<Snapshot>(actor, actor.getSnapshot());
}
