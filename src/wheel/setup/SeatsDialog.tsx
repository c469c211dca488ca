import Bot from 'lucide-solid/icons/bot';
import Trash from 'lucide-solid/icons/trash';
import UserPlus from 'lucide-solid/icons/user-plus';
import { createSignal, For, Index, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { MAX_SEATS } from '../../../machines/wheel';
import type { Difficulty, Seat } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { COLOURS } from '../art/seat-colours';
import {
  freeBotName,
  MAX_NAME_LENGTH,
  recoloured,
  roleOf,
  seatFor,
  withColour,
  withDistinctNames,
  withSeatAdded,
  withSeatRemoved,
} from './seats';
import type { Role } from './seats';
import styles from './SeatsDialog.module.css';

const ROLES: readonly { role: Role; label: string }[] = [
  { role: 'person', label: 'Person' },
  { role: 'cautious', label: 'Cautious bot' },
  { role: 'balanced', label: 'Balanced bot' },
  { role: 'bold', label: 'Bold bot' },
];

export interface SeatsDialogProps {
  readonly seats: readonly Seat[];
  readonly difficulty: Difficulty;
  /** However the dialog is closed, so that nothing typed is lost. */
  readonly onDone: (seats: Seat[]) => void;
}

export function SeatsDialog(props: SeatsDialogProps): JSX.Element {
  const [seats, setSeats] = createSignal(untrack(() => props.seats));
  let list: HTMLOListElement | undefined;
  const finish = (): void => props.onDone(withDistinctNames(seats()));
  const whyNotAdd = (): string | undefined =>
    seats().length < MAX_SEATS ? undefined : `The studio has ${MAX_SEATS} seats.`;
  const focusLastName = (): void => list?.lastElementChild?.querySelector('input')?.focus();

  function change(place: number, name: string, role: Role): void {
    const changed = seatFor(name, role, props.difficulty);
    setSeats(
      seats().map((seat, index) => (index === place ? withColour(changed, seat.colour) : seat)),
    );
  }

  function add(name: string, role: Role): void {
    setSeats(withSeatAdded(seats(), seatFor(name, role, props.difficulty)));
    focusLastName();
  }

  function remove(place: number): void {
    setSeats(withSeatRemoved(seats(), place));
    if (place === seats().length) {
      focusLastName();
    }
  }

  return (
    <Dialog
      title="Tonight’s players"
      class={styles.dialog}
      onClose={finish}
      actions={
        <>
          <Button icon={UserPlus} whyNot={whyNotAdd()} onClick={() => add('', 'person')}>
            Add a person
          </Button>
          <Button
            icon={Bot}
            whyNot={whyNotAdd()}
            onClick={() => add(freeBotName(seats()), 'balanced')}
          >
            Add a bot
          </Button>
          <Button look="primary" onClick={finish}>
            Done
          </Button>
        </>
      }
    >
      <ol ref={(element) => (list = element)} class={styles.seats} aria-label="Seats">
        <Index each={seats()}>
          {(seat, place) => (
            <li style={{ '--seat': COLOURS[seat().colour ?? place]?.value }}>
              <input
                aria-label={`Name in seat ${place + 1}`}
                placeholder={`Player ${place + 1}`}
                maxlength={MAX_NAME_LENGTH}
                autocomplete="off"
                value={seat().name}
                onInput={(event) => change(place, event.currentTarget.value, roleOf(seat()))}
              />
              <select
                aria-label={`Who plays seat ${place + 1}`}
                onChange={({ currentTarget }) =>
                  change(place, seat().name, ROLES[currentTarget.selectedIndex]?.role ?? 'person')
                }
              >
                <For each={ROLES}>
                  {({ role, label }) => <option selected={role === roleOf(seat())}>{label}</option>}
                </For>
              </select>
              <select
                aria-label={`Colour of seat ${place + 1}`}
                onChange={({ currentTarget }) =>
                  setSeats(recoloured(seats(), place, currentTarget.selectedIndex))
                }
              >
                <For each={COLOURS}>
                  {({ name }, colour) => (
                    <option selected={colour() === (seat().colour ?? place)}>{name}</option>
                  )}
                </For>
              </select>
              <Button
                look="quiet"
                icon={Trash}
                aria-label={`Remove seat ${place + 1}`}
                whyNot={seats().length > 1 ? undefined : 'A game needs a player.'}
                onClick={() => remove(place)}
              />
            </li>
          )}
        </Index>
      </ol>
      <p class={styles.note}>
        Up to {MAX_SEATS} people or teams can play. A cautious bot waits until it is sure, and a
        bold one takes its chances.
      </p>
    </Dialog>
  );
}
