import { createEffect, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { DeskView } from '../../../machines/kit';
import type { MemberView, Request } from '../../../machines/room';
import { useAnswers } from '../../app/desk/answers';
import { DeskPanel } from '../../app/desk/DeskPanel';

export interface RoomDeskProps {
  readonly title: string;
  readonly view: DeskView;
  readonly you: MemberView | undefined;
  /** The game's number in the room, and its count of moves. */
  readonly position: { readonly game: number; readonly seen: number };
  readonly isConnected: boolean;
  readonly onRequest: (request: Request) => void;
  readonly onClose: () => void;
}

/** The desk of a room's host. The room sends the answers only while a host without a seat asks for them. */
export function RoomDesk(props: RoomDeskProps): JSX.Element {
  const answers = useAnswers();
  const mayPresent = (): boolean => props.you?.seat === null && !props.you.isScreen;
  // The wish belongs to one connection, so each new one is told.
  createEffect(() => {
    if (props.isConnected && answers.areShown) {
      props.onRequest({ type: 'PRESENT', isOn: true });
      onCleanup(() => props.onRequest({ type: 'PRESENT', isOn: false }));
    }
  });

  return (
    <DeskPanel
      title={props.title}
      view={props.view}
      answers={mayPresent() ? answers : undefined}
      onAct={(act) =>
        props.onRequest(
          act.type === 'PAUSE' || act.type === 'RESUME'
            ? { type: act.type }
            : { type: 'DESK', act, ...props.position },
        )
      }
      onClose={props.onClose}
    >
      <Show when={props.view.hasSecrets && props.you?.isScreen}>
        <p>
          To see the answers, join on your phone without a seat, and make it the host under Room.
        </p>
      </Show>
    </DeskPanel>
  );
}
