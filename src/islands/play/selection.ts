import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import { selectionMachine } from '../../../machines/islands';
import type { IslandsTypes, PlayMove, PlayView } from '../../../machines/islands';
import { useFlow } from '../../app/hosting/flows';
import { keyOf } from '../board/scene';
import type { Place } from '../board/scene';
import { onChange, positionKey } from '../../app/hosting/changes';
import type { ModeProps } from './mode-props';
import { viewerIn } from './connect';
import type { CostCard } from './cost-cards';
import type { MoveSender } from '../../app/hosting/sender';
import { targetsFor } from './spots';
import type { Selection, Target } from './spots';

export interface Selecting {
  readonly selection: Accessor<Selection>;
  /** The places that can be picked, by their keys. */
  readonly targets: Accessor<ReadonlyMap<string, Target>>;
  readonly select: (card: Exclude<CostCard, 'development'>) => void;
  /** Selects what it needs for picking a move's spot to make that move. */
  readonly selectFor: (move: PlayMove) => void;
  readonly pick: (place: Place) => void;
  /** Clears the selection, or else skips a pause. */
  readonly escape: () => void;
}

export function createSelecting(
  screen: ModeProps<PlayView>,
  sender: MoveSender<IslandsTypes>,
): Selecting {
  const { snapshot, send } = useFlow(
    selectionMachine.provide({ actions: { skipPause: () => screen.controls?.skipPause() } }),
  );
  onChange(
    () => positionKey(screen),
    () => send({ type: 'CLEAR' }),
  );

  const selection = createMemo((): Selection => {
    const { piece, ship } = snapshot().context;
    return snapshot().matches('movingShip')
      ? { kind: 'moveShip', from: ship }
      : piece && { kind: piece };
  });
  const targets = createMemo(
    () => targetsFor(screen.view.moves, selection(), viewerIn(screen.view)),
    undefined,
    { equals: (before, now) => before.size + now.size === 0 },
  );

  function select(card: Exclude<CostCard, 'development'>): void {
    send(
      card === 'moveShip' ? { type: 'CHOOSE_SHIP_MOVE' } : { type: 'CHOOSE_PIECE', piece: card },
    );
  }

  function selectFor(move: PlayMove): void {
    send({ type: 'CLEAR' });
    if (move.type === 'MOVE_SHIP') {
      select('moveShip');
      send({ type: 'LIFT_SHIP', edge: move.from });
    } else if (move.type === 'BUILD' && move.kind === 'ship') {
      select('ship');
    }
  }

  function pick(place: Place): void {
    const target = targets().get(keyOf(place));
    if (target?.move) {
      sender.send(target.move);
    } else if (target) {
      send({ type: 'LIFT_SHIP', edge: place.id });
    }
  }

  return { selection, targets, select, selectFor, pick, escape: () => send({ type: 'ESCAPE' }) };
}
