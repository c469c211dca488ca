import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { GameEvent, Development, IslandsTypes, PlayMove } from '../../../machines/islands';
import { announce } from '../../app/messages/announce';
import type { MatchView } from '../../app/hosting/match-source';
import { keyOf } from '../board/scene';
import type { Place } from '../board/scene';
import { whyNotInPast } from '../rewound';
import type { Sight } from './connect';
import { targetsFor } from './spots';
import type { Grip, Target } from './spots';
import { CARD_MOVES, isOnOffer, whyNone } from './wares';
import type { Ware } from './wares';
import { instruction } from './wording';

/** A dialog that a player has asked for. The others are the game's own questions. */
export type Errand = 'trade' | 'monopoly' | 'results' | 'newGame';

/** What the person at the screen can do, and what they have begun to do. */
export interface Controls {
  readonly grip: Accessor<Grip>;
  readonly targets: Accessor<ReadonlyMap<string, Target>>;
  readonly task: Accessor<string>;
  /** Why the last thing tried did not happen. */
  readonly news: Accessor<string | undefined>;
  readonly explain: (reason: string) => void;
  readonly whyNot: (move: PlayMove) => string | undefined;
  readonly whyNotWare: (ware: Ware) => string | undefined;
  readonly whyNoUndo: () => string | undefined;
  readonly send: (move: PlayMove) => boolean;
  readonly choose: (ware: Ware) => void;
  /** Takes in hand what it needs for picking a move's spot to make that move. */
  readonly prepare: (move: PlayMove) => void;
  readonly pick: (place: Place) => void;
  readonly errand: Accessor<Errand | undefined>;
  readonly setErrand: (errand: Errand | undefined) => void;
  /** Why the player cannot trade, build or end the turn now. */
  readonly whyNotActing: () => string | undefined;
  readonly whyNotCard: (card: Development) => string | undefined;
  readonly playCard: (card: Development) => void;
  readonly trade: () => void;
  /** Puts down what is in hand, or else skips a pause. */
  readonly escape: () => void;
  readonly undo: () => void;
}

const isCardByCard = (event: GameEvent): boolean =>
  event.type === 'discarded' || (event.type === 'received' && event.why === 'pick');

/** A discard or a pick is recorded card by card, though to its player it is one action. */
function areOneAction(earlier: GameEvent | undefined, later: GameEvent | undefined): boolean {
  return (
    earlier !== undefined &&
    later?.type === earlier.type &&
    later.seat === earlier.seat &&
    [earlier, later].every(isCardByCard)
  );
}

export function createControls(view: MatchView<IslandsTypes>, sight: Accessor<Sight>): Controls {
  const [grip, setGrip] = createSignal<Grip>(null);
  const [errand, setErrand] = createSignal<Errand>();
  const [news, setNews] = createSignal<string>();
  const moves = createMemo(() => (sight().asked ? view.legalMoves() : []));
  const targets = createMemo(() => targetsFor(moves(), grip(), sight().mover), undefined, {
    equals: (before, now) => before.size + now.size === 0,
  });
  const isLegal = ({ type }: PlayMove): boolean => moves().some((move) => move.type === type);
  const task = createMemo(() =>
    instruction(sight(), grip(), {
      canBuild: targets().size > 0,
      canBuyCard: isLegal({ type: 'BUY_CARD' }),
      canPlayCard: Object.values(CARD_MOVES).some(isLegal),
    }),
  );

  const moveCount = createMemo(() => view.snapshot().moveCount);
  createEffect(on(moveCount, () => setGrip(null)));
  createEffect(on([moveCount, task], () => setNews(undefined)));
  createEffect(on(task, (text) => sight().asked && announce(text)));

  function explain(reason: string): void {
    setNews(reason);
    announce(reason);
  }

  function whyNot(move: PlayMove): string | undefined {
    return view.whyRefused(move) ?? (sight().asked ? undefined : 'It is not your move.');
  }

  const whyNotActing = (): string | undefined => whyNot({ type: 'END_TURN' });

  const whyNotCard = (card: Development): string | undefined =>
    card === 'point'
      ? 'A point card counts by itself, and stays hidden.'
      : whyNot(CARD_MOVES[card]);

  function whyNotWare(ware: Ware): string | undefined {
    if (ware === 'development') {
      return whyNot({ type: 'BUY_CARD' });
    }
    return isOnOffer(ware, moves())
      ? undefined
      : (whyNotActing() ?? whyNone(ware, sight().scene.grid, whyNot));
  }

  function whyNoUndo(): string | undefined {
    return (
      whyNotInPast(view.mode()) ??
      (view.canUndo()
        ? undefined
        : 'Only a move of your own that revealed nothing can be taken back.')
    );
  }

  function send(move: PlayMove): boolean {
    const reason = whyNot(move);
    const verdict = reason === undefined ? view.send(move) : { accepted: false as const, reason };
    if (!verdict.accepted) {
      explain(verdict.reason);
    }
    return verdict.accepted;
  }

  function choose(ware: Ware): void {
    const reason = whyNotWare(ware);
    if (reason !== undefined) {
      explain(reason);
    } else if (ware === 'development') {
      send({ type: 'BUY_CARD' });
    } else {
      setGrip(grip()?.kind === ware ? null : { kind: ware });
    }
  }

  function prepare(move: PlayMove): void {
    if (move.type === 'MOVE_SHIP') {
      setGrip({ kind: 'moveShip', from: move.from });
    } else {
      setGrip(move.type === 'BUILD' && move.kind === 'ship' ? { kind: 'ship' } : null);
    }
  }

  function pick(place: Place): void {
    const target = targets().get(keyOf(place));
    const held = grip();
    if (target?.move) {
      send(target.move);
    } else if (target && held?.kind === 'moveShip') {
      setGrip({ kind: 'moveShip', from: held.from === place.id ? undefined : place.id });
    }
  }

  function undo(): void {
    const reason = whyNoUndo();
    if (reason !== undefined) {
      explain(reason);
      return;
    }
    let undone: GameEvent | undefined;
    do {
      undone = sight().log.at(-1);
      view.undo();
    } while (view.canUndo() && areOneAction(sight().log.at(-1), undone));
    explain('The last move is taken back.');
  }

  function playCard(card: Development): void {
    if (card === 'monopoly') {
      setErrand('monopoly');
    } else if (card !== 'point') {
      send(CARD_MOVES[card]);
    }
  }

  function trade(): void {
    const reason = whyNotActing();
    if (reason === undefined) {
      setErrand('trade');
    } else {
      explain(reason);
    }
  }

  const escape = (): void => (grip() ? void setGrip(null) : view.skipPause());

  return {
    grip,
    targets,
    task,
    news,
    explain,
    whyNot,
    whyNotWare,
    whyNoUndo,
    send,
    choose,
    prepare,
    pick,
    errand,
    setErrand,
    whyNotActing,
    whyNotCard,
    playCard,
    trade,
    escape,
    undo,
  };
}
