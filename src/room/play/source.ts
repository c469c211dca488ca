import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import { refuse } from '../../../machines/kit';
import type { GameTypes, Verdict, View } from '../../../machines/kit';
import { describeRoomRefusal } from '../../../machines/room';
import type { DeviceState, Refused } from '../../../machines/room';
import type { ScreenProps } from '../../app/hosting/screen';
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
): ScreenProps<GameTypes, unknown> {
  const { device } = visit;
  // The screen is on its way out when the room has another game, or none.
  const view = createMemo<View>(
    (last) => (state().room.gameNumber === gameNumber && state().table?.view) || last,
    first,
  );
  const mode = createMemo(() => (state().room.phase === 'paused' ? 'paused' : 'live'));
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
      send: async (move, seat) => verdictOf(await device.move(move, seat)),
      skipPause: () => void device.ask({ type: 'SKIP_PAUSE' }),
      canUndo: () => false,
      undo: () => Promise.resolve(0),
      choice: () => choice,
      newGame: () => void device.ask({ type: 'START' }),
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
