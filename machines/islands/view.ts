/* What one seat may see. Whatever is not copied in here is secret. */
import { isIn, viewBasics } from '../kit';
import type { Snapshot, View } from '../kit';
import type { HintRequest } from './hints/reasons';
import { botViewFrom } from './rules/bot-view';
import type { Scenario } from './content/scenario';
import type { IslandsContext } from './charts/islands.machine';
import { playMachine } from './charts/play.machine';
import type { Board } from './rules/board/board';
import type { Dice } from './rules/dice';
import type { GameEvent } from './rules/events';
import { legalMovesFor } from './rules/legal-moves';
import { moversOf, seatsToAnswer } from './rules/play';
import type { Play, Question, Seat } from './rules/play';
import type { PlayMove } from './rules/play-moves';
import { pointCards } from './rules/points';
import type { HouseRules } from './rules/position';
import { logFor, seatViewOf, visibleBoard } from './rules/seat-view';
import type { PublicStanding, SeatView } from './rules/seat-view';
import { coloursFor, tableMoves } from './rules/table-moves';
import type { TableMove } from './rules/table-moves';
import type { Colour } from './rules/vocabulary';
import type { IslandsSetup, Layout } from './content/setup';
import { playOf, questionIn, tableOf } from './charts/snapshots';
import { tableMachine } from './charts/table.machine';
import type { Roll } from './charts/table.machine';
import { turnMachine } from './charts/turn.machine';

/** A set-up without the order of its fog stacks and its deck. */
export interface PublicSetup {
  readonly scenario: Scenario;
  /** Its name in the index of scenarios, or null for a user's own file. */
  readonly listedAs: string | null;
  readonly layout: Layout;
  /** As they were dealt: null under fog. */
  readonly tiles: IslandsSetup['tiles'];
  /** Only in Play mode. */
  readonly play?: { readonly seats: readonly Seat[]; readonly house: HouseRules };
}

/** Where the dice of a table are: in the air, or lying on a number that produces, or on a seven. */
export type TablePhase = 'unthrown' | 'rolling' | 'producing' | 'seven';

/** A table has no seats and no turns, so everyone has this one view. */
export interface TableView extends View<TableMove> {
  readonly mode: 'table';
  readonly setup: PublicSetup;
  readonly phase: TablePhase;
  readonly colours: readonly Colour[];
  /** Its fog stacks are empty. */
  readonly board: Board;
  /** The hexes, already revealed, that the fog is still drifting off. */
  readonly lifting: readonly number[];
  readonly roll: Roll | null;
}

/** `pausing` shows what a move has set off, such as cards on their way or fog that lifts. */
export type PlayPhase = 'asking' | 'rolling' | 'pausing' | 'won';

export interface Standing extends PublicStanding {
  /** The points to show. They already count `pointCards`. */
  readonly points: number;
  /** Those that the viewer knows of: its own, and once the game is won, everyone's. */
  readonly pointCards: number;
}

export interface PlayView extends View<PlayMove>, SeatView {
  readonly mode: 'play';
  readonly setup: PublicSetup;
  readonly seats: readonly Seat[];
  readonly turn: number;
  readonly phase: PlayPhase;
  /**
   * What the viewer is asked, or else what the game waits for. Null in every other phase than
   * `asking`. While rivals `reply` to an offer, the one who made it is asked for a `counterReply`.
   */
  readonly question: Question | null;
  readonly standings: readonly Standing[];
  /** The latest roll. */
  readonly dice: Dice | null;
  readonly log: readonly GameEvent[];
  /** By turn, then by seat. Once the game is won, the last row is the final points. */
  readonly pointsByTurn: readonly (readonly number[])[];
  readonly winner: number | null;
}

/** An offer or a counter-offer is never among its `moves`, since there are too many. */
export type IslandsView = TableView | PlayView;

type IslandsSnapshot = Snapshot<IslandsContext>;

/** The gate takes a view for each move of a replay, and reads no list. So the lists wait to be read. */
function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

function publicSetup({ scenario, listedAs, layout, tiles, play }: IslandsSetup): PublicSetup {
  return play
    ? { scenario, listedAs, layout, tiles, play: { seats: play.seats, house: play.house } }
    : { scenario, listedAs, layout, tiles };
}

function tablePhaseOf(snapshot: IslandsSnapshot): TablePhase {
  const resting = (['unthrown', 'producing', 'seven'] as const).find((phase) =>
    isIn(snapshot, tableMachine, `dice.resting.${phase}`),
  );
  return resting ?? 'rolling';
}

function tableView(snapshot: IslandsSnapshot, seat: number | null): TableView {
  const table = tableOf(snapshot).context;
  const board = visibleBoard(table.board);
  const phase = tablePhaseOf(snapshot);
  const colours = coloursFor(snapshot.context.setup.scenario.players);
  const moves = lazy((): TableMove[] =>
    phase === 'rolling'
      ? tableMoves(board, colours)
      : [{ type: 'ROLL' }, ...tableMoves(board, colours)],
  );
  return {
    ...viewBasics(snapshot, seat),
    mode: 'table',
    seats: [],
    toMove: [],
    turn: null,
    hasHiddenHands: false,
    get moves() {
      return moves();
    },
    setup: publicSetup(snapshot.context.setup),
    phase,
    colours,
    board,
    lifting: table.lifting,
    roll: table.roll,
  };
}

function playPhaseOf(snapshot: IslandsSnapshot): PlayPhase {
  if (isIn(snapshot, playMachine, 'won')) {
    return 'won';
  }
  return isIn(snapshot, turnMachine, 'rolling') ? 'rolling' : 'pausing';
}

/** A person need not wait for every answer to an offer. They come last, as a shared screen does. */
function seatsToMove(play: Play, question: Question): number[] {
  const { seats, position, offer } = play;
  const mayChooseEarly = question === 'reply' && !offer?.isInTurn && !seats[position.seat]?.bot;
  return [...moversOf(play, question), ...(mayChooseEarly ? [position.seat] : [])];
}

function playView(snapshot: IslandsSnapshot, seat: number | null): PlayView {
  const play = playOf(snapshot);
  const visible = seatViewOf(play, seat);
  const awaited = questionIn(snapshot) ?? null;
  const phase = awaited ? 'asking' : playPhaseOf(snapshot);
  const toMove = awaited ? seatsToMove(play, awaited) : [];
  const isToMove = seat !== null && toMove.includes(seat);
  const isOfferer = isToMove && awaited === 'reply' && seat === play.position.seat;
  const question = isOfferer ? 'counterReply' : awaited;
  const moves = lazy(() => (question && isToMove ? legalMovesFor(visible, question) : []));
  const log = lazy(() => logFor(play, seat));
  return {
    ...viewBasics(snapshot, seat),
    mode: 'play',
    seats: play.seats,
    toMove,
    turn: play.position.seat,
    hasHiddenHands: true,
    get moves() {
      return moves();
    },
    setup: publicSetup(snapshot.context.setup),
    phase,
    question,
    position: visible.position,
    standings: visible.standings.map(({ points, cards, developments }, owner) => {
      const known = phase === 'won' || owner === seat ? pointCards(play.position, owner) : 0;
      return { points: points + known, pointCards: known, cards, developments };
    }),
    deckSize: visible.deckSize,
    offer: visible.offer,
    dice: play.dice,
    get log() {
      return log();
    },
    pointsByTurn: play.pointsByTurn,
    winner: phase === 'won' ? play.position.seat : null,
  };
}

export function viewFor(snapshot: IslandsSnapshot, seat: number | null): IslandsView {
  return snapshot.context.setup.mode === 'play'
    ? playView(snapshot, seat)
    : tableView(snapshot, seat);
}

/** Whether the viewer has made an offer that some rivals have yet to answer. */
export function isWaitingForOthers({ seat, turn, offer }: PlayView): boolean {
  return seat === turn && offer !== null && seatsToAnswer(offer).length > 0;
}

/** What a bot would be told in the viewer's place. Undefined unless the viewer is to move. */
export function hintRequestFor(view: PlayView): HintRequest | undefined {
  const { seat, toMove, question, position, deckSize, offer } = view;
  if (seat === null || question === null || !toMove.includes(seat)) {
    return undefined;
  }
  const standings = view.standings.map(({ points, pointCards, cards, developments }) => ({
    points: points - pointCards,
    cards,
    developments,
  }));
  return {
    view: botViewFrom({ position, standings, deckSize, offer }, view, question, seat),
    names: view.seats.map(({ name }) => name),
  };
}
