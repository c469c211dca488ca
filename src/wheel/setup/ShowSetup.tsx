import Bot from 'lucide-solid/icons/bot';
import User from 'lucide-solid/icons/user';
import Users from 'lucide-solid/icons/users';
import { createSignal, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Seat } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import type { WheelChoice } from '../choice';
import { ListField } from '../lists/ListField';
import { seatColour } from '../players/seat-colours';
import { FormatCards } from './FormatCards';
import { SeatsDialog } from './SeatsDialog';
import styles from './ShowSetup.module.css';

const CLOCK_OPTIONS = [
  { value: 30, label: '30 s' },
  { value: 60, label: '60 s' },
  { value: null, label: 'Off' },
];

export interface ShowSetupProps {
  readonly choice: WheelChoice;
  readonly onChoice: (choice: WheelChoice) => void;
}

/** What is on tonight, who plays, and with which puzzles. */
export function ShowSetup(props: ShowSetupProps): JSX.Element {
  const [areSeatsOpen, setSeatsOpen] = createSignal(false);
  const change = (changes: Partial<WheelChoice>): void =>
    props.onChoice({ ...props.choice, ...changes });

  function takeSeats(seats: Seat[]): void {
    setSeatsOpen(false);
    if (JSON.stringify(seats) !== JSON.stringify(props.choice.seats)) {
      change({ seats });
    }
  }

  return (
    <section class={styles.setup} aria-label="Set-up">
      <FormatCards format={props.choice.format} onChange={(format) => change({ format })} />
      <div class={styles.row}>
        <ul class={styles.cast} aria-label="Starring">
          <Index each={props.choice.seats}>
            {(seat, place) => (
              <li style={{ '--seat': seatColour(place) }}>
                <Show when={seat().bot} fallback={<User aria-hidden="true" />}>
                  <Bot role="img" aria-label="Bot" aria-hidden="false" />
                </Show>
                <span>{seat().name}</span>
              </li>
            )}
          </Index>
        </ul>
        <Button icon={Users} onClick={() => setSeatsOpen(true)}>
          Players
        </Button>
      </div>
      <ListField listId={props.choice.listId} onChange={(listId) => change({ listId })} />
      <Show when={props.choice.format === 'full'}>
        <Choices
          label="Bonus clock"
          options={CLOCK_OPTIONS}
          value={props.choice.bonusSeconds}
          onChange={(bonusSeconds) => change({ bonusSeconds })}
        />
      </Show>
      <Show when={areSeatsOpen()}>
        <SeatsDialog
          seats={props.choice.seats}
          difficulty={props.choice.difficulty}
          onDone={takeSeats}
        />
      </Show>
    </section>
  );
}
