import { createEffect, createMemo, on, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { remoteTarget } from '../../../machines/inspector';
import type { RemoteChart } from '../../../machines/inspector';
import { realTime } from '../../../machines/kit';
import type { Game } from '../../../machines/kit';
import { roomMachine } from '../../../machines/room';
import type { DeviceState } from '../../../machines/room';
import { readyMadeDrawingOf } from '../../inspector/chart/ready-made';
import { Inspector } from '../../inspector/Inspector';
import { DockFrame } from '../../inspector/layout/DockFrame';
import { loadSources } from '../../inspector/source/load-sources';

export interface RoomInspectorProps {
  /** It is read once. */
  readonly game: Game;
  readonly state: DeviceState;
  readonly onClose: () => void;
}

/** The room's chart, with the game's under it. */
function chartsIn({ room, roomChart, table }: DeviceState): RemoteChart {
  const children = table ? [{ ...table.charts, view: table.view }] : [];
  return { id: roomMachine.id, chart: roomMachine.id, value: roomChart, view: room, children };
}

/** The inspector on what a device is told of its room. */
export default function RoomInspector(props: RoomInspectorProps): JSX.Element {
  // A heartbeat makes a new state of the same parts.
  const state = createMemo(() => props.state, undefined, {
    equals: (one, other) =>
      one.room === other.room && one.roomChart === other.roomChart && one.table === other.table,
  });
  const target = untrack(() =>
    remoteTarget(chartsIn(state()), {
      machines: [roomMachine, props.game.machine],
      now: realTime.now,
    }),
  );
  createEffect(on(state, (next) => target.update(chartsIn(next)), { defer: true }));

  return (
    <DockFrame>
      <Inspector
        target={target}
        seat={state().table?.view.seat ?? null}
        forgetsBreakpoints
        readyMade={readyMadeDrawingOf}
        loadSources={loadSources}
        onClose={props.onClose}
      />
    </DockFrame>
  );
}
