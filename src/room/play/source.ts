import { createMemo, createSignal } from 'solid-js';
import type { Accessor } from 'solid-js';
import { refuse } from '../../../machines/kit';
import type { GameTypes, Verdict, View } from '../../../machines/kit';
import { describeRoomRefusal } from '../../../machines/room';
import type { DeviceState, Refused } from '../../../machines/room';
import type { ScreenProps } from '../../app/hosting/screen';
import { handOver } from '../../app/records/handed-record';
import type { Visit } from '../visit/visit';

function verdictOf(refused: Refused | undefined): Verdict {
  if (!refused) {
    return { accepted: true };
  }
  return refuse(
    refused.code === 'game'
      ? refused.refusal
      : { code: 'room', text: describeRoomRefusal(refused) },
  );
}

/** One game of a room, as its screen is given it. `choice` stands in for a set-up that only the server has. */
export function createRoomScreen(
  visit: Visit,
  state: Accessor<DeviceState>,
  { gameNumber, view: first }: { gameNumber: number; view: View },
  choice: unknown,
  openSummary: () => void,
): ScreenProps<GameTypes, unknown> {
  const { device } = visit;
  // The screen is on its way out when the room has another game, or none.
  const view = createMemo<View>(
    (last) => (state().room.gameNumber === gameNumber && state().table?.view) || last,
    first,
  );
  const mode = createMemo(() => (state().room.phase === 'paused' ? 'paused' : 'live'));
  /** The count of moves that this device's last one led to. It is Infinity while that is on its way. */
  const [movedAt, setMovedAt] = createSignal(-1);

  async function send(move: unknown, seat?: number): Promise<Verdict> {
    setMovedAt(Infinity);
    const refusal = await visit.move(move, seat);
    setMovedAt(refusal ? -1 : view().moveCount);
    return verdictOf(refusal);
  }

  function isTeammatesMove(): boolean {
    const { members, stoodIn } = state().room;
    const { seat, moveCount } = view();
    const isShared =
      members.filter((member) => member.seat === seat).length > 1 || stoodIn.includes(seat ?? -1);
    return isShared && movedAt() < moveCount;
  }

  function whyNotGoOn(): string | undefined {
    const { you, room } = state();
    const host = room.members.find(({ id }) => id === room.host);
    const isForHost = view().seat === null || (host?.seat === null && host.isConnected);
    return isForHost && you !== room.host ? 'The host goes on.' : undefined;
  }

  return {
    source: {
      view,
      isInRoom: true,
      mode,
      openCount: () => 0,
      coveredFor: () => null,
      showHand: () => undefined,
      now: device.now,
      onCue: visit.onCue,
    },
    controls: {
      send,
      isTeammatesMove,
      whyNotGoOn,
      skipPause: () => void device.ask({ type: 'SKIP_PAUSE' }),
      canUndo: () => false,
      undo: () => Promise.resolve(0),
      choice: () => choice,
      desk: {
        isHere: () => state().table?.desk !== undefined,
        judge: (isRight) =>
          void device.ask({
            type: 'DESK',
            act: { type: 'JUDGE', isRight },
            game: gameNumber,
            seen: view().moveCount,
          }),
        openSummary,
      },
      get review() {
        const record = visit.recordOf(gameNumber);
        return record && (() => handOver({ record, purpose: 'review' }));
      },
      newGame: (wanted) => void device.ask({ type: 'START', choice: wanted }),
      whyNoNewGame() {
        const { you, room } = state();
        if (you !== room.host) {
          return 'The host starts the next game.';
        }
        return room.phase === 'over' ? undefined : 'End this game first, under Room.';
      },
    },
  };
}
