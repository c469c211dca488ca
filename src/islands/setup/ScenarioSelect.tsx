import { createMemo, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { keyOf } from '../content/scenario-list';
import type { ScenarioList } from '../content/scenario-list';
import type { Choice } from './choice';
import styles from './ScenarioPanel.module.css';

export interface ScenarioSelectProps {
  readonly scenarios: ScenarioList;
  /** Why no board can be dealt now. */
  readonly whyNot?: string;
  readonly onChoose: (board: Pick<Choice, 'source' | 'world'> & Partial<Choice>) => void;
  readonly onRefused: (reason: string) => void;
}

/** The dropdown that redraws the board at once. */
export function ScenarioSelect(props: ScenarioSelectProps): JSX.Element {
  const current = createMemo(() => props.scenarios.current);
  const options = createMemo(() => props.scenarios.listings);

  function choose(select: HTMLSelectElement): void {
    const { listedAs, scenario, problem } = options()[select.selectedIndex] ?? current();
    // The choice may yet be cancelled, or fail. The list follows the board once there is a new one.
    select.value = keyOf(current());
    // A scenario that can generate its map does so, from its own numbers.
    const world = scenario?.generate;
    const board = { world, ...(world && { layout: 'shuffled' as const }) };
    if (listedAs !== null) {
      props.onChoose({ ...board, source: { listedAs } });
    } else if (scenario) {
      props.onChoose({ ...board, source: { scenario } });
    } else {
      props.onRefused(problem?.causes.join('; ') ?? '');
    }
  }

  return (
    <select
      class={styles.select}
      aria-label="Scenario"
      title={props.whyNot}
      // A letter looks for a scenario here, and is no shortcut of the game's.
      on:keydown={(event) => event.key.length === 1 && event.stopPropagation()}
      onChange={(event) => choose(event.currentTarget)}
    >
      <For each={options()}>
        {(option) => (
          <option value={keyOf(option)} selected={keyOf(option) === keyOf(current())}>
            {option.name}
          </option>
        )}
      </For>
    </select>
  );
}
