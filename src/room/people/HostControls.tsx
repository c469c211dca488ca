import Shuffle from 'lucide-solid/icons/shuffle';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Command, RoomView } from '../../../machines/room';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import styles from '../room.module.css';

const TIMERS = [
  { value: null, label: 'None' },
  { value: 15, label: '15 seconds' },
  { value: 30, label: '30 seconds' },
  { value: 60, label: '1 minute' },
  { value: 120, label: '2 minutes' },
  { value: 300, label: '5 minutes' },
];

export interface HostControlsProps {
  readonly room: RoomView;
  readonly onCommand: (command: Command) => void;
}

/** What the host can set. */
export function HostControls(props: HostControlsProps): JSX.Element {
  const counts = (): number[] =>
    [...Array(props.room.mostSeats + 1).keys()].slice(props.room.fewestSeats);
  return (
    <div class={styles.fields}>
      <Show when={props.room.phase === 'gathering'}>
        <Select
          label="Seats"
          options={counts().map((value) => ({ value, label: String(value) }))}
          value={props.room.seatCount}
          onChange={(count) => props.onCommand({ type: 'SET_SEATS', count })}
        />
        <Button icon={Shuffle} onClick={() => props.onCommand({ type: 'DEAL_TEAMS' })}>
          Deal into teams
        </Button>
      </Show>
      <Select
        label="Turn timer"
        options={TIMERS}
        value={props.room.turnSeconds}
        onChange={(seconds) => props.onCommand({ type: 'SET_TIMER', seconds })}
      />
      <Toggle
        label="Lock the room"
        isOn={props.room.isLocked}
        onChange={(isLocked) => props.onCommand({ type: 'SET_LOCK', isLocked })}
      />
    </div>
  );
}
