import { createEffect, createMemo, onCleanup, untrack } from 'solid-js';
import type { Accessor } from 'solid-js';
import { assertEvent } from 'xstate';
import {
  isInProgress,
  MAX_SEED,
  messageOf,
  newRecord,
  parseJson,
  parseRecord,
} from '../../../machines/kit';
import { createLobbyMachine } from '../../../machines/shell';
import type { GameTypes, Match, MatchRecord, Problem } from '../../../machines/kit';
import type { GameModule } from './game-module';
import { createLiveMatch } from './live-match';
import { connectMatch } from './match-source';
import type { Controls, Source } from './screen';
import { useFlow } from './flows';
import { createAbsence } from './absence';
import { createSaver } from './saver';
import { isPlayInterrupted } from '../../ui/Dialog';
import { notify } from '../messages/notices';
import { reportFailure } from '../storage/failure';
import type { StoredGame } from '../storage/games';

export interface LobbyOptions<Choice> {
  readonly invite?: (choice: Choice) => void;
  /** Without this, the screen has no part of the desk. */
  readonly openSummary?: () => void;
  readonly review?: (record: MatchRecord) => void;
  readonly fixedSeed?: number;
  readonly preset?: string;
  /** Changes the choice that the page begins with. */
  readonly amend?: (choice: Choice) => Choice;
  readonly startsAtOnce?: boolean;
  /** Without this nothing is saved, and every visit begins a new game. */
  readonly saving?: { readonly query: string; readonly current?: StoredGame };
  /** Whether something else, such as a replay, has the match's place on the screen. */
  readonly isHidden?: Accessor<boolean>;
}

/** A match as its screen is given it. */
export interface Hosted<Types extends GameTypes, Choice> {
  readonly match: Match<Types>;
  readonly source: Source<Types>;
  readonly controls: Controls<Types, Choice>;
}

export interface Lobby<Types extends GameTypes, Choice> {
  readonly hosted: Accessor<Hosted<Types, Choice> | undefined>;
  readonly match: Accessor<Match<Types> | undefined>;
  /** Why the last choice could not be dealt. */
  readonly problem: Accessor<Problem | null>;
  /** Whether the last choice is the one that a new player would get. */
  isUsualChoice(): boolean;
  /** Whether another tab has saved moves that this match does not have. */
  readonly isOvertaken: Accessor<boolean>;
  /** Whether the player is being asked to give up the game in progress. */
  readonly isConfirming: Accessor<boolean>;
  /** Whether the game on the screen is in the history, and under which id. */
  isKept(): boolean;
  gameId(): string | undefined;
  newGame(choice: Choice): void;
  confirm(): void;
  cancel(): void;
  /** Goes on with a record that is known to replay. Unless it is `stored`, it is a new game in the history. */
  open(record: MatchRecord, stored?: StoredGame): void;
  takeTheirs(): void;
  keepOurs(): void;
  retry(): void;
  dismissProblem(): void;
}

const randomSeed = (): number => Math.floor(Math.random() * MAX_SEED);

/** Runs the lobby's chart for one game: it resumes the saved match, or deals a new one. */
export function createLobby<Types extends GameTypes, Choice, Content>(
  module: GameModule<Types, Choice, Content>,
  {
    fixedSeed,
    preset,
    amend = (choice) => choice,
    startsAtOnce,
    saving,
    isHidden,
    invite,
    openSummary,
    review: reviewRecord,
  }: LobbyOptions<Choice> = {},
): Lobby<Types, Choice> {
  const { game } = module;
  const bots = module.startBots?.();
  onCleanup(() => bots?.stop());
  const live = createLiveMatch(game, bots);

  const saver =
    saving && createSaver(module, saving.query, () => lobby.send({ type: 'OVERTAKEN' }));

  /** Gives a stored game's record. One with a move in it is put on the screen. */
  function resume(stored: StoredGame | undefined): MatchRecord<Types> | undefined {
    try {
      const record = stored && parseRecord(game, parseJson(stored.text, 'the save'), 'the save');
      if (record?.moves.length) {
        saver?.expect(stored);
        live.open(record, 'the save');
      }
      return record;
    } catch (error) {
      saver?.expect(undefined);
      const reason = messageOf(error).split('\n')[0];
      notify({ text: `Your saved game could not be read, and is kept under Records (${reason}).` });
      return undefined;
    }
  }
  const saved = resume(saving?.current);
  // A match without a move is dealt again from its seed: the same, unless its content was edited.
  let unplayedSeed =
    saved?.moves.length === 0 && typeof saved.seed === 'number' ? saved.seed : undefined;
  let firstMove = startsAtOnce && !saved ? module.firstMove : undefined;

  const machine = createLobbyMachine<Choice, Content>({
    load: (choice) => module.load(choice),
    async deal(content, choice, signal) {
      const seed = fixedSeed ?? unplayedSeed ?? randomSeed();
      const setup = await module.deal(content, choice, { seed, isFixed: fixedSeed !== undefined });
      if (!signal.aborted) {
        unplayedSeed = undefined;
        live.open(newRecord(game, seed, setup));
        if (firstMove) {
          void hosted()?.controls.send(firstMove);
          firstMove = undefined;
        }
      }
    },
  }).provide({
    guards: { isGameInProgress: () => isInProgress(untrack(live.match)) },
    // Opening a record starts actors, which must not happen inside this one's own step.
    actions: {
      openRecord({ event }) {
        assertEvent(event, 'OPEN');
        queueMicrotask(() => live.open(parseRecord(game, event.record, 'the record')));
      },
      openTheirSave: () => void saver?.readTheirs().then(resume, reportFailure),
      keepBothGames: () => saver?.keepBoth(),
    },
  });
  const lobby = useFlow(machine, {
    input: {
      choice: amend(saved ? module.choiceOf(saved.setup) : module.defaultChoice(preset)),
      hasMatch: saved !== undefined && saved.moves.length > 0,
    },
  });
  const { snapshot } = lobby;
  const problem = createMemo(() => snapshot().context.problem);
  const isOvertaken = createMemo(() => snapshot().matches('overtaken'));

  const isConfirming = createMemo(() => snapshot().matches('confirming'));
  const newGame = (choice: Choice): void => lobby.send({ type: 'NEW_GAME', choice });

  function host(match: Match<Types>): Hosted<Types, Choice> {
    const { source, moves } = connectMatch(match);
    onCleanup(match.subscribe({ onCue: (cue) => module.onCue?.(cue, match.record().setup) }));
    const choice = (): Choice =>
      snapshot().matches('playing')
        ? module.choiceOf(match.record().setup)
        : snapshot().context.choice;
    const judge = (isRight: boolean): void =>
      void match.send({ type: 'JUDGE', isRight }, 'host', null);
    const desk = openSummary && { isHere: () => true, judge, openSummary };
    const review = reviewRecord && (() => reviewRecord(match.record()));
    return { match, source, controls: { ...moves, choice, newGame, invite, desk, review } };
  }
  const hosted = createMemo(() => {
    const match = live.match();
    return match && untrack(() => host(match));
  });

  createEffect(() => {
    const match = live.match();
    if (match) {
      untrack(() => saver?.follow(match));
      const isAway = createAbsence(match);
      createEffect(() =>
        match.hold(isAway() || isPlayInterrupted() || isOvertaken() || isHidden?.() === true),
      );
    }
  });

  return {
    hosted,
    match: live.match,
    problem,
    isUsualChoice: () =>
      JSON.stringify(snapshot().context.choice) === JSON.stringify(module.defaultChoice()),
    isConfirming,
    newGame,
    confirm: () => lobby.send({ type: 'CONFIRM' }),
    cancel: () => lobby.send({ type: 'CANCEL' }),
    isOvertaken,
    isKept: () => saver?.isWorking() ?? false,
    gameId: () => saver?.id(),
    open(record, stored) {
      saver?.expect(stored);
      lobby.send({ type: 'OPEN', record });
    },
    takeTheirs: () => lobby.send({ type: 'TAKE_THEIRS' }),
    keepOurs: () => lobby.send({ type: 'KEEP_OURS' }),
    retry: () => lobby.send({ type: 'RETRY' }),
    dismissProblem: () => lobby.send({ type: 'DISMISS' }),
  };
}
