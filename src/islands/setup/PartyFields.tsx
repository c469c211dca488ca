import { For, Index, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf, MOST_CALM_ROUNDS, MOST_POINTS, range } from '../../../machines/islands';
import type { BotName, HouseRules, Party, Seat } from '../../../machines/islands';
import { Choices } from '../../ui/Choices';
import { Toggle } from '../../ui/Toggle';
import { ColourMark } from '../art';
import { botName } from '../feedback/names';
import styles from './NewGameDialog.module.css';
import panel from './ScenarioPanel.module.css';

export interface PartyFieldsProps {
  readonly party: Party;
  readonly seatCounts: readonly number[];
  readonly onChange: (party: Party) => void;
  readonly onSeatCount: (count: number) => void;
}

const LONGEST_NAME = 20;
const OCCUPANTS = [undefined, 'easy', 'normal', 'hard', 'expert'] as const;

function OccupantField(props: {
  readonly label: string;
  readonly bot: BotName | undefined;
  readonly onChange: (bot: BotName | undefined) => void;
}): JSX.Element {
  // A saved game may seat a bot that is not on offer, and may keep it.
  const occupants = [...new Set([...OCCUPANTS, untrack(() => props.bot)])];
  return (
    <select
      class={panel.select}
      aria-label={props.label}
      onChange={(event) => props.onChange(occupants[event.currentTarget.selectedIndex])}
    >
      <For each={occupants}>
        {(bot) => <option selected={bot === props.bot}>{bot ? botName(bot) : 'Person'}</option>}
      </For>
    </select>
  );
}

function NumberField(props: {
  readonly label: string;
  readonly options: readonly number[];
  readonly value: number;
  readonly onChange: (value: number) => void;
}): JSX.Element {
  return (
    <label class={styles.number}>
      {props.label}
      <select
        class={panel.select}
        onChange={(event) => props.onChange(Number(event.currentTarget.value))}
      >
        <For each={props.options}>
          {(option) => <option selected={option === props.value}>{option}</option>}
        </For>
      </select>
    </label>
  );
}

export function PartyFields(props: PartyFieldsProps): JSX.Element {
  const setSeat = (index: number, seat: Seat): void =>
    props.onChange({ ...props.party, seats: props.party.seats.with(index, seat) });
  const setRule = (rule: Partial<HouseRules>): void =>
    props.onChange({ ...props.party, house: { ...props.party.house, ...rule } });

  return (
    <>
      <fieldset class={`${styles.group} ${styles.seats}`}>
        <legend>Seats</legend>
        <Show when={props.seatCounts.length > 1}>
          <Choices
            label="Players"
            options={props.seatCounts.map((value) => ({ value, label: String(value) }))}
            value={props.party.seats.length}
            onChange={props.onSeatCount}
          />
        </Show>
        <Index each={props.party.seats}>
          {(seat, index) => (
            <div class={styles.seat}>
              <ColourMark colour={colourOf(index)} size="1.8em" />
              <input
                aria-label={`Name of seat ${index + 1}`}
                autocomplete="off"
                maxLength={LONGEST_NAME}
                value={seat().name}
                onInput={(event) => setSeat(index, { ...seat(), name: event.currentTarget.value })}
              />
              <OccupantField
                label={`Seat ${index + 1}`}
                bot={seat().bot}
                onChange={(bot) => setSeat(index, { name: seat().name, ...(bot && { bot }) })}
              />
            </div>
          )}
        </Index>
      </fieldset>
      <fieldset class={styles.group}>
        <legend>House rules</legend>
        <NumberField
          label="Points to win"
          options={range(3, MOST_POINTS)}
          value={props.party.house.targetScore}
          onChange={(targetScore) => setRule({ targetScore })}
        />
        <NumberField
          label="Discard above"
          options={range(5, 15)}
          value={props.party.house.discardLimit}
          onChange={(discardLimit) => setRule({ discardLimit })}
        />
        <NumberField
          label="Rounds without sevens"
          options={range(0, MOST_CALM_ROUNDS)}
          value={props.party.house.calmRounds ?? 0}
          onChange={(calmRounds) => setRule({ calmRounds })}
        />
        <Toggle
          label="Friendly robber"
          isOn={props.party.house.friendlyRobber}
          onChange={(friendlyRobber) => setRule({ friendlyRobber })}
        />
        <small>It spares players with two points or fewer.</small>
        <Toggle
          label="Deck of dice"
          isOn={props.party.house.diceDeck ?? false}
          onChange={(diceDeck) => setRule({ diceDeck })}
        />
        <small>Each of the 36 throws comes once, in a shuffled order.</small>
      </fieldset>
    </>
  );
}
