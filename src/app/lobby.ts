import { useActorRef } from '@xstate/solid';
import { createEffect, createMemo, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { assertEvent } from 'xstate';
import { createLobbyMachine, MAX_SEED, newRecord, parseRecord } from '../../machines/kit';
import type { GameTypes, Match, MatchRecord, Problem } from '../../machines/kit';
import type { GameModule } from './game-module';
import { createMatchSeat } from './match-seat';
import { snapshotOf } from './match-view';
import { keepSaved } from './saves';
import type { SaveSlot } from './saves';

export interface LobbyOptions<Types extends GameTypes> {
  readonly fixedSeed?: number;
  readonly preset?: string;
  /** Where the match is saved. Without it, every visit begins a new one. */
  readonly slot?: SaveSlot<Types>;
}

export interface Lobby<Types extends GameTypes, Choice> {
  readonly match: Accessor<Match<Types> | undefined>;
  /** Why the last choice could not be dealt. */
  readonly problem: Accessor<Problem | null>;
  /** Whether the last choice is the one that a new player would get. */
  isUsualChoice(): boolean;
  /** Whether another tab has saved moves that this match does not have. */
  readonly isOvertaken: Accessor<boolean>;
  newGame(choice: Choice): void;
  /** Goes on with a record that is known to replay. */
  open(record: MatchRecord): void;
  takeTheirs(): void;
  keepOurs(): void;
  retry(): void;
  dismissProblem(): void;
}

const randomSeed = (): number => Math.floor(Math.random() * MAX_SEED);

/** Runs the lobby's chart for one game: it resumes the saved match, or deals a new one. */
export function createLobby<Types extends GameTypes, Choice, Content>(
  module: GameModule<Types, Choice, Content>,
  { fixedSeed, preset, slot }: LobbyOptions<Types> = {},
): Lobby<Types, Choice> {
  const { game } = module;
  const bots = module.startBots?.();
  onCleanup(() => bots?.stop());
  const seat = createMatchSeat(game, bots);

  const saved = slot?.read();
  // A match without a move is dealt again from its seed: the same, unless its content was edited.
  let unplayedSeed = saved?.moves.length === 0 ? saved.seed : undefined;

  function resume(record: MatchRecord<Types>): boolean {
    try {
      seat.open(record, 'the save');
      return true;
    } catch (error) {
      slot?.setAside(error);
      return false;
    }
  }

  const machine = createLobbyMachine<Choice, Content>({
    load: (choice) => module.load(choice),
    async deal(content, choice, signal) {
      const seed = fixedSeed ?? unplayedSeed ?? randomSeed();
      const setup = await module.deal(content, choice, { seed, isFixed: fixedSeed !== undefined });
      if (!signal.aborted) {
        unplayedSeed = undefined;
        seat.open(newRecord(game, seed, setup));
      }
    },
  }).provide({
    // Opening a record starts actors, which must not happen inside this one's own step.
    actions: {
      seatRecord({ event }) {
        assertEvent(event, 'OPEN');
        queueMicrotask(() => seat.open(parseRecord(game, event.record, 'the record')));
      },
      seatTheirSave() {
        const theirs = slot?.read();
        queueMicrotask(() => theirs && resume(theirs));
      },
      replaceTheirSave() {
        const match = seat.match();
        // Reading it first sets aside one that this version cannot read.
        slot?.read();
        return match && slot?.save(match);
      },
    },
  });
  const lobby = useActorRef(machine, {
    input: {
      choice: saved ? module.choiceOf(saved.setup) : module.defaultChoice(preset),
      hasMatch: saved !== undefined && saved.moves.length > 0 && resume(saved),
    },
  });
  const snapshot = snapshotOf(lobby);
  const problem = createMemo(() => snapshot().context.problem);
  const isOvertaken = createMemo(() => snapshot().matches('overtaken'));

  createEffect(() => {
    const match = seat.match();
    if (match && slot) {
      keepSaved(match, slot, () => lobby.send({ type: 'OVERTAKEN' }));
    }
  });

  return {
    match: seat.match,
    problem,
    isUsualChoice: () =>
      JSON.stringify(snapshot().context.choice) === JSON.stringify(module.defaultChoice()),
    newGame: (choice) => lobby.send({ type: 'NEW_GAME', choice }),
    isOvertaken,
    open: (record) => lobby.send({ type: 'OPEN', record }),
    takeTheirs: () => lobby.send({ type: 'TAKE_THEIRS' }),
    keepOurs: () => lobby.send({ type: 'KEEP_OURS' }),
    retry: () => lobby.send({ type: 'RETRY' }),
    dismissProblem: () => lobby.send({ type: 'DISMISS' }),
  };
}
