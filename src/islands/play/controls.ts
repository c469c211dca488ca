import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { IslandsTypes, PlayMove } from '../../../machines/islands';
import { announce } from '../../app/announce';
import type { MatchView } from '../../app/match-view';
import { keyOf } from '../board/scene';
import type { Place } from '../board/scene';
import type { Sight } from './connect';
import { targetsFor } from './spots';
import type { Grip, Target } from './spots';
import { isOnOffer, whyNone } from './wares';
import type { Ware } from './wares';
import { instruction } from './wording';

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
  readonly pick: (place: Place) => void;
  readonly letGo: () => void;
  readonly undo: () => void;
}

export function createControls(view: MatchView<IslandsTypes>, sight: Accessor<Sight>): Controls {
  const [grip, setGrip] = createSignal<Grip>(null);
  const [news, setNews] = createSignal<string>();
  const moves = createMemo(() => (sight().asked ? view.legalMoves() : []));
  const targets = createMemo(() => targetsFor(moves(), grip(), sight().mover));
  const task = createMemo(() => instruction(sight(), grip(), targets().size > 0));

  const moveCount = createMemo(() => view.picture().moveCount);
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

  function whyNotWare(ware: Ware): string | undefined {
    if (ware === 'development') {
      return whyNot({ type: 'BUY_CARD' });
    }
    return isOnOffer(ware, moves())
      ? undefined
      : (whyNot({ type: 'END_TURN' }) ?? whyNone(ware, sight()));
  }

  function whyNoUndo(): string | undefined {
    if (view.mode() === 'rewound') {
      return 'This is an earlier moment. Return to the present first.';
    }
    return view.canUndo()
      ? undefined
      : 'Only a move of your own that revealed nothing can be taken back.';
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
    view.undo();
    explain(reason ?? 'The last move is taken back.');
  }

  const letGo = (): void => void setGrip(null);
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
    pick,
    letGo,
    undo,
  };
}
