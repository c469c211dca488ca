import Crown from 'lucide-solid/icons/crown';
import Monitor from 'lucide-solid/icons/monitor';
import WifiOff from 'lucide-solid/icons/wifi-off';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Command, MemberView, RoomView } from '../../../machines/room';
import styles from './People.module.css';

export interface MemberChipProps {
  readonly member: MemberView;
  readonly room: RoomView;
  readonly you: number;
  readonly onCommand: (command: Command) => void;
}

/** A person in a room. For the host it is also a menu of what to do with them. */
export function MemberChip(props: MemberChipProps): JSX.Element {
  function choices(): { label: string; command: Command }[] {
    const { id: member, seat, isScreen } = props.member;
    const seats = isScreen ? [] : [...Array(props.room.seatCount).keys(), null];
    const moves = seats
      .filter((other) => other !== seat)
      .map((other) => ({
        label: other === null ? 'Only watch' : `Move to seat ${other + 1}`,
        command: { type: 'PLACE', member, seat: other } as const,
      }));
    return member === props.you
      ? moves
      : [
          ...moves,
          ...(props.room.isHostAway
            ? []
            : [{ label: 'Make host', command: { type: 'PASS_HOST', member } as const }]),
          { label: 'Remove from the room', command: { type: 'REMOVE', member } },
        ];
  }

  function choose(menu: HTMLSelectElement): void {
    const chosen = choices()[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    if (chosen) {
      props.onCommand(chosen.command);
    }
  }

  return (
    <li
      class={styles.member}
      data-is-you={props.member.id === props.you}
      data-is-away={!props.member.isConnected}
    >
      <Show when={props.member.id === props.room.host}>
        <Crown role="img" aria-label="Host" aria-hidden="false" />
      </Show>
      <Show when={props.member.isScreen}>
        <Monitor role="img" aria-label="Shared screen" aria-hidden="false" />
      </Show>
      <bdi>{props.member.name}</bdi>
      <Show when={props.member.id === props.you}>
        <small>you</small>
      </Show>
      <Show when={!props.member.isConnected}>
        <WifiOff role="img" aria-label="Not connected" aria-hidden="false" />
      </Show>
      <Show when={props.you === props.room.host && choices().length > 0}>
        <select
          aria-label={`Manage ${props.member.name}`}
          onChange={(event) => choose(event.currentTarget)}
        >
          <option value="" hidden />
          <Index each={choices()}>{(choice) => <option>{choice().label}</option>}</Index>
        </select>
      </Show>
    </li>
  );
}
