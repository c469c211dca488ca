import Plus from 'lucide-solid/icons/plus';
import { createMemo, createSignal, For, Index, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { asTyped, readTyped, withField } from '../../../machines/inspector';
import type { Field } from '../../../machines/inspector';
import { Button } from '../../ui/Button';
import panel from '../panel.module.css';
import { valueText } from '../value-text';
import styles from './Send.module.css';

export interface FieldsFormProps {
  readonly label: string;
  readonly fields: readonly Field[];
  /** What the fields are added to. */
  readonly base?: object;
  readonly submitLabel: string;
  readonly onSubmit: (value: unknown) => void;
  readonly onCancel?: () => void;
}

const MOST_CHOICES = 200;
const LOOKS_LIKE_JSON = /^\s*[[{]/;

/** Builds an object from fields. Each takes JSON or plain text, and one that is left empty is left out. */
export function FieldsForm(props: FieldsFormProps): JSX.Element {
  let form: HTMLFormElement | undefined;
  const [typed, setTyped] = createSignal<Readonly<Record<string, string>>>({});
  const [added, setAdded] = createSignal<readonly { name: string; text: string }[]>([]);
  onMount(() =>
    queueMicrotask(() => {
      form?.querySelector('input')?.focus({ preventScroll: true });
      form?.scrollIntoView({ block: 'nearest' });
    }),
  );

  const choicesOf = ({ choices }: Field): string[] => [
    ...new Set(choices.slice(0, MOST_CHOICES).flatMap((choice) => asTyped(choice) ?? [])),
  ];
  const textOf = (field: Field): string => typed()[field.name] ?? choicesOf(field)[0] ?? '';
  const type = (name: string, text: string): unknown =>
    setTyped((all) => ({ ...all, [name]: text }));
  const change = (place: number, changes: object): unknown =>
    setAdded((all) => all.map((each, index) => (index === place ? { ...each, ...changes } : each)));

  const filled = createMemo(() =>
    [
      // Where text is known to go, 123 is text too.
      ...props.fields.map((field) => ({
        name: field.name,
        text: textOf(field),
        isText: typeof field.choices[0] === 'string',
      })),
      ...added().map((each) => ({ ...each, isText: false })),
    ]
      .filter(({ name, text }) => name.trim() !== '' && text !== '')
      .map(({ name, text, isText }) => {
        const value = readTyped(text);
        return {
          name: name.trim(),
          text,
          value: isText && typeof value === 'number' ? text : value,
          isText,
        };
      }),
  );
  const whole = (): unknown =>
    filled().reduce<unknown>(
      (all, { name, value }) => withField(all, name.split('.'), value),
      props.base,
    );
  const malformed = (): string | undefined =>
    filled().find(
      ({ text, value, isText }) => !isText && value === text && LOOKS_LIKE_JSON.test(text),
    )?.name;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (malformed() === undefined) {
      props.onSubmit(whole());
    }
  }

  function addField(): void {
    setAdded((all) => [...all, { name: '', text: '' }]);
    [...(form?.querySelectorAll('input') ?? [])].at(-2)?.focus();
  }

  return (
    <form
      ref={(element) => (form = element)}
      class={styles.form}
      aria-label={props.label}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onSubmit={submit}
      onKeyDown={({ key }) => key === 'Escape' && props.onCancel?.()}
    >
      <div class={styles.fields}>
        <Index each={props.fields}>
          {(field) => (
            <div class={styles.field}>
              <code aria-hidden="true">{field().name}</code>
              <input
                class={panel.input}
                aria-label={field().name}
                placeholder="text, a number or JSON"
                value={textOf(field())}
                onInput={(event) => type(field().name, event.currentTarget.value)}
              />
              <Show when={choicesOf(field()).length > 1}>
                <select
                  class={panel.input}
                  aria-label={`Choices for ${field().name}`}
                  onChange={(event) => type(field().name, event.currentTarget.value)}
                >
                  <option
                    value=""
                    disabled
                    selected={!choicesOf(field()).includes(textOf(field()))}
                  >
                    Pick…
                  </option>
                  <For each={choicesOf(field())}>
                    {(choice) => (
                      <option value={choice} selected={choice === textOf(field())}>
                        {choice.slice(0, 60)}
                      </option>
                    )}
                  </For>
                </select>
              </Show>
            </div>
          )}
        </Index>
        <Index each={added()}>
          {(_, place) => (
            <div class={styles.field}>
              <input
                class={`${panel.input} ${styles.newName}`}
                aria-label={`Name of added field ${place + 1}`}
                placeholder="name"
                onInput={(event) => change(place, { name: event.currentTarget.value })}
              />
              <input
                class={panel.input}
                aria-label={`Value of added field ${place + 1}`}
                placeholder="text, a number or JSON"
                onInput={(event) => change(place, { text: event.currentTarget.value })}
              />
            </div>
          )}
        </Index>
      </div>
      <div class={styles.foot}>
        <output
          class={styles.preview}
          data-refused={malformed() === undefined ? undefined : ''}
          aria-live="off"
        >
          {malformed() === undefined
            ? valueText(whole(), 200)
            : `${malformed()} is not valid JSON. Quote it if it is text.`}
        </output>
        <Button
          look="quiet"
          icon={Plus}
          aria-label="Add a field"
          title="Add a field"
          onClick={addField}
        />
        <Show when={props.onCancel}>
          <Button onClick={props.onCancel}>Cancel</Button>
        </Show>
        <Button type="submit" look="primary">
          {props.submitLabel}
        </Button>
      </div>
    </form>
  );
}
