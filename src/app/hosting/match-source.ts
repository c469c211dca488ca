import { batch, createMemo, createSignal, onCleanup, untrack } from 'solid-js';
import { personToMove, refuse } from '../../../machines/kit';
import type { GameTypes, Match, Snapshot, Verdict } from '../../../machines/kit';
import { handoverMachine, isPassedRound, openSeatOf } from '../../../machines/shell';
import { useFlow } from './flows';
import type { MoveControls, Source } from './screen';

export interface MatchConnection<Types extends GameTypes> {
  readonly source: Source<Types>;
  readonly moves: MoveControls<Types>;
}

/** Puts a match on this device's screen. No snapshot gets past here: only one seat's view does. */
export function connectMatch<Types extends GameTypes>(match: Match<Types>): MatchConnection<Types> {
  const { game } = match;
  const handover = useFlow(handoverMachine);
  const [snapshot, setSnapshot] = createSignal(match.snapshot());
  const [mode, setMode] = createSignal(match.mode());
  const [canUndo, setCanUndo] = createSignal(match.canUndo());
  const [openCount, setOpenCount] = createSignal(0);

  function tellHandover(shown: Snapshot<Types['context']>): void {
    const table = game.viewFor(shown, null);
    if (isPassedRound(table) && match.mode() !== 'rewound') {
      handover.send({
        type: 'GAME_CHANGED',
        awaited: personToMove(table) ?? null,
        turn: table.turn,
      });
    }
  }
  tellHandover(match.snapshot());

  function catchUp(): void {
    batch(() => {
      tellHandover(match.snapshot());
      setSnapshot(match.snapshot());
      setMode(match.mode());
      setCanUndo(match.canUndo());
    });
  }

  onCleanup(
    match.subscribe({
      onChange: catchUp,
      onOpen: () =>
        batch(() => {
          handover.send({ type: 'OTHER_GAME' });
          setOpenCount((count) => count + 1);
          catchUp();
        }),
    }),
  );

  /** The past shows no hand, or whoever has the device could go back to a rival's turn and look. */
  function holderWhile(state: 'covered' | 'holding'): number | null {
    return mode() !== 'rewound' && handover.snapshot().matches(state)
      ? handover.snapshot().context.holder
      : null;
  }
  const holder = createMemo(() => holderWhile('holding'));
  const coveredFor = createMemo(() => holderWhile('covered'));
  const view = createMemo(() => {
    const table = game.viewFor(snapshot(), null);
    const seat = isPassedRound(table) ? holder() : openSeatOf(table);
    return seat === null ? table : game.viewFor(snapshot(), seat);
  });

  function send(move: Types['move'], named?: number): Verdict<Types> {
    const { seat, hasHiddenHands } = untrack(view);
    return hasHiddenHands && named !== undefined && named !== seat
      ? refuse({ code: 'notYourSeat' })
      : match.send(move, 'player', named ?? seat);
  }

  function undo(count: number): number {
    let undone = 0;
    for (; undone < count && match.canUndo(); undone += 1) {
      match.undo();
    }
    return undone;
  }

  return {
    source: {
      view,
      mode,
      openCount,
      coveredFor,
      showHand: () => handover.send({ type: 'SHOW_HAND' }),
      now: match.now,
      onCue(listener) {
        const onCue = (cue: Types['cue']): void => listener(game.cueFor(cue, untrack(view).seat));
        onCleanup(match.subscribe({ onCue }));
      },
    },
    moves: {
      send: (move, seat) => Promise.resolve(send(move, seat)),
      skipPause: match.skipPause,
      canUndo,
      undo: (count) => Promise.resolve(undo(count)),
    },
  };
}
