import LayoutGrid from 'lucide-solid/icons/layout-grid';
import { createMemo, For, Show, Suspense, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { isSameScenario, layoutsOf } from '../../../machines/islands';
import type { NewGameContext, NewGameEvent, PublicSetup } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';
import { useDialog } from '../../app/hosting/dialog';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { onNeed } from '../../ui/on-need';
import { Toggle } from '../../ui/Toggle';
import type { ScenarioList } from '../content/scenario-list';
import styles from './BoardFields.module.css';
import { MiniMap } from './MiniMap';
import { featuresOf } from './scenario-facts';
import type { NamedScenario } from './ScenarioGallery';
import panel from './ScenarioPanel.module.css';
import { WorldFields } from './WorldFields';

const ScenarioGallery = onNeed(() => import('./ScenarioGallery'));

export interface BoardFieldsProps {
  readonly chosen: NewGameContext;
  /** A board as the choice would deal it. */
  readonly sample: Pick<PublicSetup, 'scenario' | 'tiles'>;
  readonly playerCount: number;
  readonly scenarios: ScenarioList;
  readonly canKeepBoard: boolean;
  readonly send: (event: NewGameEvent) => void;
}

/** The scenario of a new game, and how its board is laid. */
export function BoardFields(props: BoardFieldsProps): JSX.Element {
  const gallery = useDialog('Choose a scenario');
  // The scenario on the screen stays in the list, even if its file can no longer be read.
  const first = untrack(() => props.chosen);
  const options = createMemo(() =>
    props.scenarios.listings.flatMap((listing): NamedScenario[] => {
      const { name, listedAs } = listing;
      const scenario = listing.scenario ?? (listing === props.scenarios.current && first.scenario);
      return scenario ? [{ name, listedAs, scenario }] : [];
    }),
  );
  const chosenOption = createMemo(() =>
    options().find((option) => isSameScenario(option, props.chosen)),
  );
  const isShuffled = (): boolean => props.chosen.layout === 'shuffled';

  function choose(option: NamedScenario | undefined): void {
    if (option) {
      props.send({ type: 'CHOOSE_SCENARIO', scenario: option.scenario, listedAs: option.listedAs });
    }
    gallery.close();
  }

  return (
    <div class={styles.fields}>
      <div class={styles.row}>
        <select
          class={panel.select}
          aria-label="Scenario"
          onChange={({ currentTarget }) => choose(options()[currentTarget.selectedIndex])}
        >
          <For each={options()}>
            {(option) => <option selected={option === chosenOption()}>{option.name}</option>}
          </For>
        </select>
        <Button icon={LayoutGrid} onClick={gallery.open}>
          All maps
        </Button>
      </div>
      <div class={styles.about}>
        <figure>
          <MiniMap board={props.sample} />
          <Show when={isShuffled() && !(props.canKeepBoard && props.chosen.keepsBoard)}>
            <figcaption>A sample</figcaption>
          </Show>
        </figure>
        <For each={featuresOf(props.sample.scenario, props.playerCount)}>
          {({ title, text }) => (
            <p>
              <b>{title}.</b> {text}
            </p>
          )}
        </For>
      </div>
      <div class={styles.layout}>
        <Choices
          label="Layout"
          isLabelHidden
          options={layoutsOf(props.chosen.scenario).map((value) => ({
            value,
            label: capitalised(value),
          }))}
          value={props.chosen.layout}
          onChange={(layout) => props.send({ type: 'CHOOSE_LAYOUT', layout })}
        />
        <Show when={props.canKeepBoard}>
          <Toggle
            label="Keep this board"
            isOn={props.chosen.keepsBoard}
            onChange={(keepsBoard) => props.send({ type: 'KEEP_BOARD', keepsBoard })}
          />
        </Show>
      </div>
      <Show when={isShuffled() && props.chosen.scenario.generate}>
        {(world) => (
          <WorldFields
            world={world()}
            onChange={(changed) => props.send({ type: 'CHANGE_WORLD', world: changed })}
          />
        )}
      </Show>
      <Show when={gallery.isOpen()}>
        <Suspense>
          <ScenarioGallery
            options={options()}
            chosen={chosenOption()}
            onChoose={choose}
            onClose={gallery.close}
          />
        </Suspense>
      </Show>
    </div>
  );
}
