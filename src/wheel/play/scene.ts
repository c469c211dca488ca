import { maskAnswer, spentLetters } from '../../../machines/wheel';
import type {
  Alphabet,
  Letter,
  RoundEvent,
  RoundView,
  ShownBoard,
  Spin,
  Wedge,
  WheelMove,
  WheelView,
} from '../../../machines/wheel';
import { cellsOf } from '../board/cells';
import type { CellRows } from '../board/cells';
import type { Gesture } from '../art/HostFigure';
import type { Player } from './PlayerPanels';
import type { RankedPlayer } from './GameSummary';
import { bonusSceneOf, tossUpSceneOf } from '../show/scenes';
import type { BonusScene, TossUpScene } from '../show/scenes';
import { headingOf, NEXT_LABELS } from '../feedback/running-order';
import { remarkOn } from '../feedback/remarks';
import type { Remark } from '../feedback/remarks';
import type { Host } from '../feedback/script';
import { statusOf } from '../feedback/status';

const REMARKS_SHOWN = 4;

/** A view, put into the words and shapes that the screens draw. */
export interface Scene {
  readonly roundNumber: number;
  readonly heading: string;
  readonly next: string;
  readonly kind: RoundView['kind'];
  readonly tossUp: TossUpScene | undefined;
  readonly bonus: BonusScene | undefined;
  /** What every consonant pays, once the final spin has fixed it. */
  readonly fixedValue: number | undefined;
  readonly alphabet: Alphabet;
  readonly category: string;
  readonly shown: ShownBoard;
  readonly rows: CellRows;
  readonly called: readonly Letter[];
  readonly players: readonly Player[];
  readonly standings: readonly RankedPlayer[];
  readonly winner: { readonly name: string; readonly banked: number } | undefined;
  readonly wedges: readonly Wedge[];
  readonly angle: number;
  /** The spin that is being shown. */
  readonly spin: Spin | null;
  /** A few words across the stage. */
  readonly banner: { readonly text: string; readonly isBad: boolean } | undefined;
  readonly gestures: Record<Host, Gesture>;
  readonly remarks: readonly Remark[];
  readonly status: string;
  readonly legalMoves: readonly WheelMove[];
  readonly isPause: boolean;
  /** A person is to say an answer aloud. */
  readonly isListening: boolean;
  readonly isSolveOpen: boolean;
  readonly isGuessOpen: boolean;
  /** The name of the seat whose turn it is. */
  readonly player: string;
}

const GESTURES: Partial<Record<RoundEvent['type'], Record<Host, Gesture>>> = {
  opened: { pat: 'talk', vanna: 'point' },
  hit: { pat: 'talk', vanna: 'point' },
  missed: { pat: 'console', vanna: 'idle' },
  guessedWrong: { pat: 'console', vanna: 'idle' },
  lostTurn: { pat: 'console', vanna: 'idle' },
  bankrupt: { pat: 'console', vanna: 'console' },
  noVowelsLeft: { pat: 'talk', vanna: 'idle' },
  onlyVowelsLeft: { pat: 'talk', vanna: 'idle' },
  wonPrize: { pat: 'cheer', vanna: 'cheer' },
  solved: { pat: 'cheer', vanna: 'cheer' },
  unsolved: { pat: 'console', vanna: 'point' },
  tossUpOpened: { pat: 'talk', vanna: 'point' },
  tieBreakOpened: { pat: 'talk', vanna: 'point' },
  finalSpinOpened: { pat: 'talk', vanna: 'point' },
  categoryPicked: { pat: 'talk', vanna: 'point' },
  lettersGiven: { pat: 'idle', vanna: 'point' },
  picksShown: { pat: 'idle', vanna: 'point' },
  bonusLost: { pat: 'console', vanna: 'console' },
};

const SETBACK_BANNERS: Partial<Record<RoundEvent['type'], string>> = {
  bankrupt: 'Bankrupt',
  lostTurn: 'Lose a Turn',
};

function gesturesOf({ pause, showing }: WheelView, { log }: RoundView): Scene['gestures'] {
  if (showing === 'turningWheel') {
    return { pat: 'point', vanna: 'cheer' };
  }
  const latest = log.at(-1);
  return (pause && latest && GESTURES[latest.type]) ?? { pat: 'idle', vanna: 'idle' };
}

function bannerOf(view: WheelView, round: RoundView): Scene['banner'] {
  const latest = round.log.at(-1)?.type;
  const player = view.seats[round.seat];
  const setback = view.showing === 'lockOut' ? 'Locked out' : latest && SETBACK_BANNERS[latest];
  if (setback) {
    return { text: setback, isBad: true };
  }
  const last = round.log.at(-1);
  if (last?.type === 'wonPrize' && view.pause) {
    return { text: last.text, isBad: false };
  }
  if (view.showing === 'intro' && !round.tossUp) {
    const text = round.kind === 'finalSpin' ? 'Final spin' : `Round ${view.roundNumber}`;
    return { text, isBad: false };
  }
  if (
    latest === 'buzzed' &&
    player &&
    (player.bot || view.plan.isSpoken || view.seat !== round.seat)
  ) {
    return { text: `${player.name} buzzed`, isBad: false };
  }
  return latest === 'solved' && !round.bonus ? { text: 'Solved!', isBad: false } : undefined;
}

/** While the newest letters' cells are lit, they have not turned yet. */
function rowsOf({ alphabet, board, called, bonus }: RoundView, areCellsLit: boolean): CellRows {
  const newest = bonus?.picks.length ?? 1;
  const turned = areCellsLit ? maskAnswer(alphabet, board, called.slice(0, -newest)) : board;
  return cellsOf(turned, (index) => ({ kind: turned[index] === board[index] ? 'hidden' : 'lit' }));
}

/** People first, then bots. */
function playersOf({ seats, standings, turn }: WheelView, round: RoundView): Player[] {
  const { outcome } = round;
  const current = outcome ? outcome.winner : turn;
  const isForPrize = round.kind === 'tossUp' || round.kind === 'bonus';
  return seats
    .map(({ name, bot }, seat) => ({
      seat,
      name,
      isBot: bot !== undefined,
      money: isForPrize && outcome?.winner === seat ? outcome.banked : (round.money[seat] ?? 0),
      total: standings.find((standing) => standing.seat === seat)?.total ?? 0,
      isCurrent: seat === current,
      isLockedOut: round.tossUp?.out.includes(seat),
    }))
    .sort((one, other) => Number(one.isBot) - Number(other.isBot));
}

/** The title has none. In a room, the screen is one seat's alone. */
export function sceneOf(view: WheelView, isInRoom = false): Scene | undefined {
  const { round, question, showing } = view;
  if (round === null) {
    return undefined;
  }
  const nameOf = (seat: number): string => view.seats[seat]?.name ?? '';
  const { isSpoken } = view.plan;
  const isAsked = view.moves.length > 0;
  const { winner = null, banked = 0 } = round.outcome ?? {};

  return {
    roundNumber: view.roundNumber,
    heading: headingOf(view, round),
    next: NEXT_LABELS[view.next],
    kind: round.kind,
    tossUp: round.tossUp ? tossUpSceneOf(view, round, round.tossUp, isInRoom) : undefined,
    bonus: round.bonus ? bonusSceneOf(round, round.bonus) : undefined,
    fixedValue: round.log.some(({ type }) => type === 'valueFixed') ? round.value : undefined,
    category: round.bonus?.categories.length ? 'BONUS ROUND' : round.category,
    alphabet: round.alphabet,
    shown: { alphabet: round.alphabet, board: round.board, called: round.called },
    rows: rowsOf(round, showing === 'litCells'),
    called: spentLetters(round),
    players: playersOf(view, round),
    standings: view.standings.map((standing) => ({ ...standing, name: nameOf(standing.seat) })),
    winner: winner === null ? undefined : { name: nameOf(winner), banked },
    wedges: round.wedges,
    angle: round.spin?.to ?? 0,
    spin: showing === 'turningWheel' || showing === 'landedWedge' ? round.spin : null,
    banner: bannerOf(view, round),
    gestures: gesturesOf(view, round),
    remarks: round.log
      .flatMap((event) => remarkOn(event, round, view.seats) ?? [])
      .slice(-REMARKS_SHOWN),
    status: statusOf(view, round),
    legalMoves: view.moves,
    isPause:
      view.pause !== null &&
      question === null &&
      (!isInRoom || (view.seat !== null && view.seat === view.turn)),
    isListening:
      isSpoken && (question === 'answer' || question === 'guess') && !view.seats[round.seat]?.bot,
    isSolveOpen: question === 'answer' && isAsked && !isSpoken,
    isGuessOpen: question === 'guess' && isAsked && !isSpoken,
    player: nameOf(round.seat),
  };
}
