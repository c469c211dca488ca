import { createMemo, createSignal, Index, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { readAmounts, readPrizes, wedgesFor } from '../../../machines/wheel';
import type { House } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/Select';
import { TextField } from '../../ui/TextField';
import { Toggle } from '../../ui/Toggle';
import { wedgeLabel, wedgeStyle } from '../stage/wedge-style';
import styles from './RulesDialog.module.css';

const ROUNDS: { value: House['rounds']; label: string }[] = [
  { value: null, label: 'The usual number' },
  ...[1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20].map((value) => ({ value, label: String(value) })),
  { value: 'all', label: 'The whole list' },
];

const UNITS = [
  { value: false, label: 'Money' },
  { value: true, label: 'Points' },
];

export interface RulesDialogProps {
  readonly house: House;
  /** However the dialog is closed, so that nothing typed is lost. */
  readonly onDone: (house: House) => void;
  /** If it could not be loaded. */
  readonly onClose: () => void;
}

/** The number of rounds, the wedges, and how answers are given. */
export default function RulesDialog(props: RulesDialogProps): JSX.Element {
  const first = untrack(() => props.house);
  const [chosen, setChosen] = createSignal(first);
  const [typedAmounts, setTypedAmounts] = createSignal(first.amounts.join(', '));
  const [typedPrizes, setTypedPrizes] = createSignal(first.prizes.join('\n'));
  const amounts = createMemo(() => readAmounts(typedAmounts()));
  const prizes = createMemo(() => readPrizes(typedPrizes()));
  const fault = (): string | undefined =>
    [amounts(), prizes()].find((read) => typeof read === 'string');
  const orNone = <Item,>(read: Item[] | string): Item[] => (typeof read === 'string' ? [] : read);
  const house = (): House => ({
    ...chosen(),
    amounts: orNone(amounts()),
    prizes: orNone(prizes()),
  });
  const change = (changes: Partial<House>): House => setChosen({ ...chosen(), ...changes });
  const finish = (): void => (fault() === undefined ? props.onDone(house()) : undefined);

  return (
    <Dialog
      title="House rules"
      class={styles.dialog}
      onClose={finish}
      actions={
        <Button look="primary" whyNot={fault()} onClick={finish}>
          Done
        </Button>
      }
    >
      <div class={styles.fields}>
        <Select
          label="Rounds"
          options={ROUNDS}
          value={chosen().rounds}
          onChange={(rounds) => change({ rounds })}
        />
        <Choices
          label="Play for"
          options={UNITS}
          value={chosen().isForPoints}
          onChange={(isForPoints) => change({ isForPoints })}
        />
        <Toggle
          label="Answers are spoken"
          isOn={chosen().isSpoken}
          onChange={(isSpoken) => change({ isSpoken })}
        />
        <Toggle
          label="Bankrupt and Lose a Turn"
          isOn={chosen().hasPenalties}
          onChange={(hasPenalties) => change({ hasPenalties })}
        />
        <TextField
          label="Amounts on the wedges"
          hint="The usual ones"
          value={typedAmounts()}
          onInput={setTypedAmounts}
        />
        <label class={styles.prizes}>
          Prizes, one to a line
          <textarea
            rows="2"
            placeholder="A sticker"
            value={typedPrizes()}
            onInput={(event) => setTypedPrizes(event.currentTarget.value)}
          />
        </label>
      </div>
      <Show when={fault()}>
        <p class={styles.fault} role="alert">
          {fault()}
        </p>
      </Show>
      <ol class={styles.wedges} aria-label="The wedges">
        <Index each={wedgesFor(house(), 0)}>
          {(wedge, index) => {
            const look = (): ReturnType<typeof wedgeStyle> =>
              wedgeStyle(wedge(), { index, isTop: false, isHighContrast: false });
            return (
              <li style={{ background: look().fill, color: look().ink }}>
                {wedgeLabel(wedge(), chosen().isForPoints ? 'points' : 'dollars')}
              </li>
            );
          }}
        </Index>
      </ol>
    </Dialog>
  );
}
