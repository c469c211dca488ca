import { childOf, isIn } from '../../machines/kit';
import type { Picture } from '../../machines/kit';
import {
  hasAnotherRound,
  isBotsTurn,
  maskAnswer,
  questionIn,
  restingAngle,
  roundIn,
  roundMachine,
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
import type { Player } from './players/PlayerPanels';
import type { RankedPlayer } from './screens/GameSummary';
import { remarkOn } from './speech/remarks';
import type { Remark } from './speech/remarks';
import type { Host } from './speech/script';
import { statusOf } from './status';

const REMARKS_SHOWN = 4;

type Gesture = 'idle' | 'talk' | 'point' | 'cheer' | 'console';

/** All that the screens draw, with no secret in it. */
export interface Scene {
  readonly screen: 'title' | 'round' | 'roundSummary' | 'gameSummary';
  readonly roundNumber: number;
  readonly roundCount: number;
  readonly isLastRound: boolean;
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

function screenOf(picture: Picture<Show>): Scene['screen'] {
  if (isIn(picture, 'Idle')) {
    return 'title';
  }
  if (isIn(picture, 'RoundEnd')) {
    return 'roundSummary';
  }
  return isIn(picture, 'GameEnd') ? 'gameSummary' : 'round';
}

function isRoundIn(picture: Picture<Show>, state: string): boolean {
  const round = childOf(picture, roundMachine);
  return round !== undefined && isIn(round, state);
}

function bannerOf(picture: Picture<Show>): Scene['banner'] {
  if (isIn(picture, 'RoundStart')) {
    return { text: `Round ${picture.context.roundIndex + 1}`, isBad: false };
  }
  if (isRoundIn(picture, 'Setback.Bankrupt')) {
    return { text: 'Bankrupt', isBad: true };
  }
  if (isRoundIn(picture, 'Setback.LoseTurn')) {
    return { text: 'Lose a Turn', isBad: true };
  }
  return isRoundIn(picture, 'Ending.Solved') ? { text: 'Solved!', isBad: false } : undefined;
}

function boardOf(round: Round, isLighting: boolean): Pick<Scene, 'masked' | 'rows'> {
  const { answer } = round.puzzle;
  const masked = round.outcome ? answer : maskAnswer(answer, round.called);
  const turned = isLighting ? maskAnswer(answer, round.called.slice(0, -1)) : masked;
  return {
    masked,
    rows: cellsOf(turned, (index) => ({
      kind: turned[index] === masked[index] ? 'hidden' : 'lit',
    })),
  };
}

/** People first, then bots. */
function playersOf(show: Show, round: Round): Player[] {
  const totals = totalsOf(show);
  return round.seats
    .map(({ name, bot }, seat) => ({
      seat,
      name,
      isBot: bot !== undefined,
      money: round.money[seat] ?? 0,
      total: totals[seat] ?? 0,
      isCurrent: seat === (round.outcome ? round.outcome.winner : round.seat),
    }))
    .sort((one, other) => Number(one.isBot) - Number(other.isBot));
}

export function connect(picture: Picture<Show>, moves: readonly WheelMove[]): Scene {
  const show = picture.context;
  const round = roundIn(picture);
  const question = questionIn(picture);
  const latest = round.story.at(-1);
  const nameOf = (seat: number): string => round.seats[seat]?.name ?? '';
  const legalMoves = moves.filter((move) => move.type !== 'START' && move.type !== 'CONTINUE');
  const { winner = null, banked = 0 } = round.outcome ?? {};

  return {
    screen: screenOf(picture),
    roundNumber: show.roundIndex + 1,
    roundCount: show.setup.rounds.length,
    isLastRound: !hasAnotherRound(show),
    category: round.puzzle.category,
    ...boardOf(round, isRoundIn(picture, 'Reveal.Lighting')),
    called: round.called,
    players: playersOf(show, round),
    standings: standingsOf(show).map((standing) => ({ ...standing, name: nameOf(standing.seat) })),
    winner: winner === null ? undefined : { name: nameOf(winner), banked },
    wedges: round.wedges,
    angle: restingAngle(round),
    spin: isRoundIn(picture, 'Spin') ? round.spin : null,
    isTurning: isRoundIn(picture, 'Spin.Turning'),
    banner: bannerOf(picture),
    gestures: (picture.pause && latest && GESTURES[latest.type]) ?? { pat: 'idle', vanna: 'idle' },
    remarks: remarksOf(round),
    status: statusOf(round, question, legalMoves),
    legalMoves,
    isPause: picture.pause !== null,
    isSolveOpen: question === 'answer' && !isBotsTurn(round),
  };
}
