import RotateCw from 'lucide-solid/icons/rotate-cw';
import { createMemo, For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { LAYOUTS, whyNotLayout } from '../../../machines/islands';
import type { IslandsSetup, Layout } from '../../../machines/islands';
import type { Problem } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { ProblemList } from '../../ui/ProblemList';
import { Panel } from '../Panel';
import { choiceOf } from './choice';
import type { Choice, Listing } from './choice';
import styles from './ScenarioPanel.module.css';

export interface ScenarioPanelProps {
  readonly setup: IslandsSetup;
  readonly listings: readonly Listing[];
  /** Why there are no listings. */
  readonly problem: Problem | null;
  readonly onRetry: () => void;
  readonly onChoose: (choice: Choice) => void;
  readonly onRefused: (reason: string) => void;
}

const LAYOUT_LABELS: Record<Layout, string> = { fixed: 'Fixed', shuffled: 'Shuffled' };
const OWN_FILE = '';

export function ScenarioPanel(props: ScenarioPanelProps): JSX.Element {
  const current = (): string => props.setup.listedAs ?? OWN_FILE;
  const options = createMemo(() => {
    const { name } = props.setup.scenario;
    const isListed = props.listings.some(({ listedAs }) => listedAs === current());
    const own = {
      listedAs: current(),
      name: current() === OWN_FILE ? `${name} (your file)` : name,
    };
    return isListed ? props.listings : [...props.listings, own];
  });
  const players = (): string => {
    const { players: most, minPlayers: fewest = most } = props.setup.scenario;
    return fewest === most ? String(most) : `${fewest}–${most}`;
  };
  const choose = (changes: Partial<Choice>): void =>
    props.onChoose({ ...choiceOf(props.setup), ...changes });

  function chooseScenario(select: HTMLSelectElement): void {
    const listedAs = select.value;
    // The choice may yet be cancelled, or fail. The list follows the board once there is a new one.
    select.value = current();
    choose({ source: { listedAs } });
  }

  return (
    <Panel title="Scenario" material="parchment" class={styles.panel}>
      <select
        class={styles.select}
        aria-label="Scenario"
        onChange={(event) => chooseScenario(event.currentTarget)}
      >
        <For each={options()}>
          {(option) => (
            <option value={option.listedAs} selected={option.listedAs === current()}>
              {option.name}
            </option>
          )}
        </For>
      </select>
      <Show when={props.problem}>
        {(problem) => (
          <>
            <ProblemList problem={problem()} />
            <Button icon={RotateCw} onClick={props.onRetry}>
              Retry
            </Button>
          </>
        )}
      </Show>
      <ul class={styles.facts}>
        <li>
          <b>{players()}</b> players
        </li>
        <li>
          <b>{props.setup.scenario.targetScore}</b> points to win
        </li>
        <li>
          <b>{props.setup.scenario.ships ? 'With' : 'No'}</b> ships
        </li>
      </ul>
      <div class={styles.layouts} role="group" aria-label="Layout">
        <Index each={LAYOUTS}>
          {(layout) => (
            <Button
              aria-pressed={props.setup.layout === layout()}
              whyNot={whyNotLayout(props.setup.scenario, layout())}
              onRefused={props.onRefused}
              onClick={() => props.setup.layout !== layout() && choose({ layout: layout() })}
            >
              {LAYOUT_LABELS[layout()]}
            </Button>
          )}
        </Index>
      </div>
      <div class={styles.actions}>
        <Button icon={RotateCw} onClick={() => choose({})}>
          New board
        </Button>
        <FileButton
          label="Open file"
          accept=".json,application/json"
          onFiles={([file]) => choose({ source: { file }, layout: 'fixed' })}
        />
      </div>
    </Panel>
  );
}
