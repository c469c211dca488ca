import { createEffect, createSignal, createUniqueId, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { entriesOf, readTyped, TESTS, valueAt } from '../../../machines/inspector';
import type { Condition } from '../../../machines/inspector';
import panel from '../panel.module.css';
import styles from './Breakpoints.module.css';

export interface ConditionFieldsProps {
  /** Its fields are offered as the field is typed. */
  readonly context: unknown;
  readonly onChange: (condition: Condition | undefined) => void;
}

const SUBJECTS = [
  { of: undefined, label: 'every time' },
  { of: 'event', label: 'if the event’s' },
  { of: 'context', label: 'if the context’s' },
] as const;
const MOST_OFFERED = 40;

export function ConditionFields(props: ConditionFieldsProps): JSX.Element {
  const listId = createUniqueId();
  const [of, setOf] = createSignal<Condition['of']>();
  const [field, setField] = createSignal('');
  const [pickedTest, setTest] = createSignal<Condition['test']>();
  const [text, setText] = createSignal('');
  const tests = (): Condition['test'][] =>
    TESTS.filter((each) => of() === 'context' || each !== 'has changed');
  const test = (): Condition['test'] => tests().find((each) => each === pickedTest()) ?? 'is';

  createEffect(() => {
    const subject = of();
    const path = field()
      .trim()
      .replace(`${subject}.`, '')
      .replace(/\[(\w+)\]/g, '.$1');
    props.onChange(subject && { of: subject, field: path, test: test(), value: readTyped(text()) });
  });

  function offered(): string[] {
    const start = field().replace(/[^.]*$/, '');
    const fields = of() === 'context' ? entriesOf(valueAt(props.context, start)) : [];
    return fields.slice(0, MOST_OFFERED).map(([key]) => start + key);
  }

  return (
    <div class={styles.row}>
      <select
        class={panel.input}
        aria-label="When"
        onChange={(event) => setOf(SUBJECTS[event.currentTarget.selectedIndex]?.of)}
      >
        <For each={SUBJECTS}>{({ label }) => <option>{label}</option>}</For>
      </select>
      <Show when={of()}>
        <input
          class={panel.input}
          aria-label="Field"
          placeholder="field"
          list={listId}
          spellcheck={false}
          autocapitalize="off"
          value={field()}
          onInput={(event) => setField(event.currentTarget.value)}
        />
        <datalist id={listId}>
          <For each={offered()}>{(path) => <option value={path} />}</For>
        </datalist>
        <select
          class={panel.input}
          aria-label="Test"
          onChange={(event) => setTest(tests()[event.currentTarget.selectedIndex])}
        >
          <For each={tests()}>{(each) => <option selected={each === test()}>{each}</option>}</For>
        </select>
        <Show when={test() !== 'has changed'}>
          <input
            class={panel.input}
            aria-label="Value"
            placeholder="value"
            spellcheck={false}
            autocapitalize="off"
            value={text()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Show>
      </Show>
    </div>
  );
}
