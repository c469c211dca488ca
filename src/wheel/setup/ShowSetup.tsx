import Bot from 'lucide-solid/icons/bot';
import User from 'lucide-solid/icons/user';
import Users from 'lucide-solid/icons/users';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import type { WheelChoice } from './choice';
import { ListField } from '../content/ListField';
import { seatColour } from '../art/seat-colours';
import { FormatCards } from './FormatCards';
import styles from './ShowSetup.module.css';

const CLOCK_OPTIONS = [
  { value: 30, label: '30 s' },
  { value: 60, label: '60 s' },
  { value: null, label: 'Off' },
];

export interface ShowSetupProps {
  readonly choice: WheelChoice;
  readonly whyReadOnly?: string;
  readonly onChange: (changes: Partial<WheelChoice>) => void;
  readonly onOpenPlayers: () => void;
  readonly onOpenLists: () => void;
}

/** A radio button that was merely ignored would still move its own mark, so these are disabled. */
function Radios(props: { readonly whyNot?: string; readonly children: JSX.Element }): JSX.Element {
  return (
    <fieldset class={styles.radios} disabled={props.whyNot !== undefined} title={props.whyNot}>
      {props.children}
    </fieldset>
  );
}

/** What is on tonight, who plays, and with which puzzles. */
export function ShowSetup(props: ShowSetupProps): JSX.Element {
  return (
    <section class={styles.setup} aria-label="Set-up">
      <Radios whyNot={props.whyReadOnly}>
        <FormatCards
          format={props.choice.format}
          onChange={(format) => props.onChange({ format })}
        />
      </Radios>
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
        <Button icon={Users} whyNot={props.whyReadOnly} onClick={props.onOpenPlayers}>
          Players
        </Button>
      </div>
      <ListField
        listId={props.choice.listId}
        whyNot={props.whyReadOnly}
        onOpen={props.onOpenLists}
      />
      <Show when={props.choice.format === 'full'}>
        <Radios whyNot={props.whyReadOnly}>
          <Choices
            label="Bonus clock"
            options={CLOCK_OPTIONS}
            value={props.choice.bonusSeconds}
            onChange={(bonusSeconds) => props.onChange({ bonusSeconds })}
          />
        </Radios>
      </Show>
    </section>
  );
}
