import { isIn } from '../../machines/kit';
import type { Snapshot } from '../../machines/kit';
import {
  consonantValue,
  isBotsTurn,
  maskAnswer,
  maskedPuzzle,
  questionIn,
  restingAngle,
  roundIn,
  spentLetters,
  standingsOf,
  totalsOf,
} from '../../machines/wheel';
import type {
  Happening,
  Letter,
  Round,
  RoundMove,
  Show,
  Spin,
  Wedge,
  WheelMove,
} from '../../machines/wheel';
import { cellsOf } from './board/cells';
import type { CellRows } from './board/cells';
import type { Gesture } from './hosts/HostFigure';
import type { Player } from './players/PlayerPanels';
import type { RankedPlayer } from './screens/GameSummary';
import { bonusSceneOf, tossUpSceneOf } from './show/parts';
import type { BonusScene, TossUpScene } from './show/parts';
import { headingOf, whatComesNext } from './show/running-order';
import { remarkOn } from './speech/remarks';
import type { Remark } from './speech/remarks';
import type { Host } from './speech/script';
import { statusOf } from './status';

const REMARKS_SHOWN = 4;

/** All that the screens draw, with no secret in it. */
export interface Scene {
  readonly screen: 'title' | 'round' | 'roundSummary' | 'gameSummary';
  readonly roundNumber: number;
  readonly heading: string;
  readonly next: string;
  readonly kind: Round['kind'];
  readonly tossUp: TossUpScene | undefined;
  readonly bonus: BonusScene | undefined;
  /** What every consonant pays, once the final spin has fixed it. */
  readonly fixedValue: number | undefined;
  readonly category: string;
  readonly masked: string;
  readonly rows: CellRows;
  readonly called: readonly Letter[];
  readonly players: readonly Player[];
  readonly standings: readonly RankedPlayer[];
  readonly winner: { readonly name: string; readonly banked: number } | undefined;
  readonly wedges: readonly Wedge[];
  readonly angle: number;
  /** The spin that is being shown. */
  readonly spin: Spin | null;
  readonly isTurning: boolean;
  /** A few words across the stage. */
  readonly banner: { readonly text: string; readonly isBad: boolean } | undefined;
  readonly gestures: Record<Host, Gesture>;
  readonly remarks: readonly Remark[];
  readonly status: string;
  readonly legalMoves: readonly RoundMove[];
  readonly isPause: boolean;
  readonly isSolveOpen: boolean;
  readonly isGuessOpen: boolean;
  /** The name of the seat whose turn it is. */
  readonly player: string;
}

const GESTURES: Partial<Record<Happening['type'], Record<Host, Gesture>>> = {
  opened: { pat: 'talk', vanna: 'point' },
  hit: { pat: 'idle', vanna: 'point' },
  missed: { pat: 'console', vanna: 'idle' },
  guessedWrong: { pat: 'console', vanna: 'idle' },
  lostTurn: { pat: 'console', vanna: 'idle' },
  bankrupt: { pat: 'console', vanna: 'console' },
  noVowelsLeft: { pat: 'talk', vanna: 'idle' },
  onlyVowelsLeft: { pat: 'talk', vanna: 'idle' },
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

// One remark for each happening, so that a bubble stays the same element while it is shown.
const knownRemarks = new WeakMap<Happening, Remark | undefined>();

function remarksOf(round: Round): Remark[] {
  return round.story
    .flatMap((happening) => {
      if (!knownRemarks.has(happening)) {
        knownRemarks.set(happening, remarkOn(happening, round));
      }
      return knownRemarks.get(happening) ?? [];
    })
    .slice(-REMARKS_SHOWN);
}

function screenOf(snapshot: Snapshot<Show>): Scene['screen'] {
  if (isIn(snapshot, 'Idle')) {
    return 'title';
  }
  if (isIn(snapshot, 'RoundEnd')) {
    return 'roundSummary';
  }
  return isIn(snapshot, 'GameEnd') ? 'gameSummary' : 'round';
}

function isRoundIn(snapshot: Snapshot<Show>, state: string): boolean {
  return snapshot.children.some((child) => isIn(child, state));
}

function bannerOf(snapshot: Snapshot<Show>, round: Round): Scene['banner'] {
  if (isIn(snapshot, 'RoundStart')) {
    const number = snapshot.context.roundIndex + 1;
    return { text: round.kind === 'finalSpin' ? 'Final spin' : `Round ${number}`, isBad: false };
  }
  if (isRoundIn(snapshot, 'Answering.AI')) {
    return { text: `${round.seats[round.seat]?.name} buzzes`, isBad: false };
  }
  if (isRoundIn(snapshot, 'LockedOut')) {
    return { text: 'Locked out', isBad: true };
  }
  if (isRoundIn(snapshot, 'Setback.Bankrupt')) {
    return { text: 'Bankrupt', isBad: true };
  }
  if (isRoundIn(snapshot, 'Setback.LoseTurn')) {
    return { text: 'Lose a Turn', isBad: true };
  }
  const isSolved = round.kind !== 'bonus' && round.story.at(-1)?.type === 'solved';
  return isSolved ? { text: 'Solved!', isBad: false } : undefined;
}

function boardOf(round: Round, isLighting: boolean): Pick<Scene, 'masked' | 'rows'> {
  const { answer } = round.puzzle;
  const masked = round.outcome ? answer : maskedPuzzle(round);
  const lit = round.kind === 'bonus' ? round.picks.length : 1;
  const turned = isLighting ? maskAnswer(answer, round.called.slice(0, -lit)) : masked;
  return {
    masked,
    rows: cellsOf(turned, (index) => ({
      kind: turned[index] === masked[index] ? 'hidden' : 'lit',
    })),
  };
}

/** People first, then bots. */
function playersOf(show: Show, round: Round, isOpenToAll: boolean): Player[] {
  const { outcome } = round;
  const current = outcome ? outcome.winner : round.seat;
  const isForPrize = round.kind === 'tossUp' || round.kind === 'bonus';
  const totals = totalsOf(show);
  return round.seats
    .map(({ name, bot }, seat) => ({
      seat,
      name,
      isBot: bot !== undefined,
      money: isForPrize && outcome?.winner === seat ? outcome.banked : (round.money[seat] ?? 0),
      total: totals[seat] ?? 0,
      isCurrent: !isOpenToAll && seat === current,
      isLockedOut: round.kind === 'tossUp' && round.out.includes(seat),
    }))
    .sort((one, other) => Number(one.isBot) - Number(other.isBot));
}

export function connect(snapshot: Snapshot<Show>, moves: readonly WheelMove[]): Scene {
  const show = snapshot.context;
  const round = roundIn(snapshot);
  const question = questionIn(snapshot);
  const latest = round.story.at(-1);
  const nameOf = (seat: number): string => round.seats[seat]?.name ?? '';
  const legalMoves = moves.filter((move) => move.type !== 'START' && move.type !== 'CONTINUE');
  const { winner = null, banked = 0 } = round.outcome ?? {};

  return {
    screen: screenOf(snapshot),
    roundNumber: show.roundIndex + 1,
    heading: headingOf(show, round),
    next: whatComesNext(show),
    kind: round.kind,
    tossUp: round.kind === 'tossUp' ? tossUpSceneOf(round) : undefined,
    bonus: round.kind === 'bonus' ? bonusSceneOf(round) : undefined,
    fixedValue: round.story.some(({ type }) => type === 'valueFixed')
      ? consonantValue(round)
      : undefined,
    category: round.kind === 'bonus' && !round.isChosen ? 'BONUS ROUND' : round.puzzle.category,
    ...boardOf(round, isRoundIn(snapshot, 'Reveal.Lighting')),
    called: spentLetters(round),
    players: playersOf(show, round, question === 'buzz' || isRoundIn(snapshot, 'Ready')),
    standings: standingsOf(show).map((standing) => ({ ...standing, name: nameOf(standing.seat) })),
    winner: winner === null ? undefined : { name: nameOf(winner), banked },
    wedges: round.wedges,
    angle: restingAngle(round),
    spin: isRoundIn(snapshot, 'Spin') ? round.spin : null,
    isTurning: isRoundIn(snapshot, 'Spin.Turning'),
    banner: bannerOf(snapshot, round),
    gestures: (snapshot.pause && latest && GESTURES[latest.type]) ?? { pat: 'idle', vanna: 'idle' },
    remarks: remarksOf(round),
    status: statusOf(round, question, legalMoves),
    legalMoves,
    isPause: snapshot.pause !== null && question === undefined,
    isSolveOpen: question === 'answer' && !isBotsTurn(round),
    isGuessOpen: question === 'guess' && !isBotsTurn(round),
    player: nameOf(round.seat),
  };
}
