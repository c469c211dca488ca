import Search from 'lucide-solid/icons/search';
import { createEffect, createMemo, createSignal, on, onCleanup, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { focusedElement, isFocusOutsidePlay, isKeyForPlay } from '../../ui/input/focus';
import { Toggle } from '../../ui/Toggle';
import { ClueCard } from './ClueCard';
import type { ClueCardProps, Portrait } from './ClueCard';
import { NameList } from './NameList';
import type { NameListProps } from './NameList';
import styles from './NamePanel.module.css';
import { narrow } from './narrow';

export interface NamePanelProps extends Pick<
  NameListProps,
  'names' | 'hasClues' | 'whyNot' | 'onPick'
> {
  readonly question: string;
  /** The picture that is waiting for its name, if one is. */
  readonly askedUrl?: string;
  readonly lastNamed?: Portrait;
  readonly onCluesChange: (hasClues: boolean) => void;
}

/** So few names leave room for a larger clue. */
const FEW_NAMES = 6;
const FOCUS_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The question, the names to answer it with, and their clues. */
export function NamePanel(props: NamePanelProps): JSX.Element {
  let panel: HTMLElement | undefined;
  let field: HTMLInputElement | undefined;
  const [typed, setTyped] = createSignal('');
  const [pointedName, setPointedName] = createSignal<string>();
  const isAsking = createMemo(() => props.askedUrl !== undefined);
  const shown = createMemo(() =>
    narrow(
      props.names.map(({ name }) => name),
      typed(),
    ),
  );
  const favourite = (): number | undefined =>
    typed().trim() === '' ? undefined : shown().find((name) => !props.whyNot(name));

  function hint(): string {
    if (!props.names.some(({ description }) => description)) {
      return 'There are no clues for these names.';
    }
    return props.hasClues ? 'Point at a name, or tap its mark, for a clue.' : 'Clues are off.';
  }

  function clue(): ClueCardProps {
    const pointed =
      props.names.find(({ name }) => name === pointedName()) ?? props.names[favourite() ?? -1];
    const named = props.lastNamed;
    if (props.hasClues && pointed?.description && (isAsking() || pointed.name !== named?.name)) {
      const heading = isAsking() && !pointed.isTicked ? `Is it ${pointed.name}?` : pointed.name;
      return { heading, text: pointed.description, pictureUrl: props.askedUrl };
    }
    if (isAsking()) {
      return { heading: 'Pick a name', text: hint(), pictureUrl: props.askedUrl };
    }
    return named
      ? { heading: named.name, text: named.description, pictureUrl: named.url }
      : { heading: 'Find a pair, then name it', text: `Some names may be decoys. ${hint()}` };
  }

  function takeFocus(): void {
    if (isAsking() && !isFocusOutsidePlay()) {
      // On a touch screen, focus in the field would cover the names with a keyboard.
      (matchMedia('(pointer: coarse)').matches ? panel : field)?.focus({ preventScroll: true });
    }
  }

  createEffect(
    on(isAsking, () => {
      setTyped('');
      setPointedName(undefined);
      takeFocus();
    }),
  );

  function typeAnywhere(event: KeyboardEvent): void {
    if (isAsking() && /^\S$/u.test(event.key) && isKeyForPlay(event)) {
      field?.focus();
    }
  }
  onMount(() => addEventListener('keydown', typeAnywhere));
  onCleanup(() => removeEventListener('keydown', typeAnywhere));

  function stepThroughNames(event: KeyboardEvent): void {
    const step = FOCUS_STEPS[event.key];
    if (step !== undefined && panel) {
      const stops = [...panel.querySelectorAll<HTMLElement>('[type=text]:enabled, [data-name]')];
      const place = stops.findIndex((stop) => stop === focusedElement());
      event.preventDefault();
      stops.at((place + step) % stops.length)?.focus();
    }
  }

  function answerFromField(event: KeyboardEvent): void {
    const name = favourite();
    if (event.key === 'Enter' && !event.isComposing && name !== undefined) {
      // Focus is about to go back to a tile, which this key must not turn.
      event.preventDefault();
      props.onPick(name);
    } else if (event.key === 'Escape') {
      setTyped('');
    }
  }

  return (
    <section
      ref={(element) => (panel = element)}
      class={styles.panel}
      aria-label="Name list"
      data-asking={isAsking()}
      data-roomy={props.names.length <= FEW_NAMES}
      tabIndex={-1}
      onPointerLeave={(event) => event.pointerType === 'mouse' && setPointedName(undefined)}
      onKeyDown={stepThroughNames}
    >
      <div class={styles.head}>
        <h3>{isAsking() ? props.question : 'The names'}</h3>
        <Toggle label="Clues" isOn={props.hasClues} onChange={props.onCluesChange} />
      </div>
      <div class={styles.search}>
        <Search aria-hidden="true" />
        <input
          ref={(element) => (field = element)}
          type="text"
          aria-label="Type to narrow the names"
          placeholder={isAsking() ? 'Type to narrow, Enter to pick' : 'Match a pair first'}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          disabled={!isAsking()}
          value={typed()}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setPointedName(undefined);
          }}
          onKeyDown={answerFromField}
        />
      </div>
      <Show
        when={shown().length > 0}
        fallback={
          <p class={styles.none} role="alert">
            No name has “{typed()}” in it.
          </p>
        }
      >
        <NameList
          names={props.names}
          shown={shown()}
          favourite={favourite()}
          hasClues={props.hasClues}
          whyNot={props.whyNot}
          onPick={props.onPick}
          onPoint={(name) => setPointedName(props.names[name]?.name)}
        />
      </Show>
      <div class={styles.clue}>
        <ClueCard {...clue()} />
      </div>
    </section>
  );
}
