import Bot from 'lucide-solid/icons/bot';
import SlidersHorizontal from 'lucide-solid/icons/sliders-horizontal';
import User from 'lucide-solid/icons/user';
import Users from 'lucide-solid/icons/users';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { capitalised, counted } from '../../../machines/kit';
import { USUAL_HOUSE } from '../../../machines/wheel';
import type { House } from '../../../machines/wheel';
import { useDialog } from '../../app/hosting/dialog';
import { onNeed } from '../../ui/on-need';
import { Toggle } from '../../ui/Toggle';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import type { WheelChoice } from './choice';
import { ListField } from '../content/ListField';
import { seatColour } from '../art/seat-colours';
import { isClassroom, withClassroom } from './classroom';
import { FormatCards } from './FormatCards';
import styles from './ShowSetup.module.css';

const CLOCK_OPTIONS = [
  { value: 30, label: '30 s' },
  { value: 60, label: '60 s' },
  { value: null, label: 'Off' },
];

const RulesDialog = onNeed(() => import('./RulesDialog'));

function describeHouse({
  rounds,
  isForPoints,
  isSpoken,
  hasPenalties,
  amounts,
  prizes,
}: House): string {
  const parts = [
    rounds !== null && (rounds === 'all' ? 'the whole list' : counted(rounds, 'round')),
    isForPoints && 'points',
    isSpoken && 'spoken answers',
    !hasPenalties && 'no Bankrupt',
    amounts.length + prizes.length > 0 && 'your own wedges',
  ];
  return capitalised(parts.filter(Boolean).join(', '));
}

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
  const rules = useDialog('House rules');
  const house = (): House => props.choice.house ?? USUAL_HOUSE;

  function takeRules(changed: House): void {
    rules.close();
    if (JSON.stringify(changed) !== JSON.stringify(house())) {
      props.onChange({ house: changed });
    }
  }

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
      <div class={styles.row}>
        <Radios whyNot={props.whyReadOnly}>
          <Toggle
            label="Classroom"
            isOn={isClassroom(props.choice)}
            onChange={(isOn) => props.onChange(withClassroom(props.choice, isOn))}
          />
        </Radios>
        <p class={styles.rules}>{describeHouse(house())}</p>
        <Button icon={SlidersHorizontal} whyNot={props.whyReadOnly} onClick={rules.open}>
          Rules
        </Button>
      </div>
      <Show when={rules.isOpen()}>
        <RulesDialog house={house()} onDone={takeRules} onClose={rules.close} />
      </Show>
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
