import Trophy from 'lucide-solid/icons/trophy';
import Users from 'lucide-solid/icons/users';
import { createUniqueId, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { dealSetup } from '../../../machines/islands';
import type { ScenarioOption } from '../../../machines/islands';
import { Dialog } from '../../ui/Dialog';
import dialog from '../play/dialogs/PlayDialog.module.css';
import { MiniMap } from './MiniMap';
import { featuresOf, playersText } from './scenario-facts';
import styles from './ScenarioGallery.module.css';

export interface NamedScenario extends ScenarioOption {
  readonly name: string;
}

export interface ScenarioGalleryProps {
  readonly options: readonly NamedScenario[];
  readonly chosen: NamedScenario | undefined;
  readonly onChoose: (option: NamedScenario) => void;
  readonly onClose: () => void;
}

/** A card says the count of players on a line of its own. */
const COUNT_IN_A_NAME = / \([\d–]+[- ]players?\)$/;

/** Every scenario, with its map and what is special about it. */
export default function ScenarioGallery(props: ScenarioGalleryProps): JSX.Element {
  function card(option: NamedScenario): JSX.Element {
    const { name, scenario, listedAs } = option;
    const id = createUniqueId();
    return (
      <li>
        <button
          type="button"
          class={styles.card}
          aria-current={option === props.chosen}
          autofocus={option === props.chosen}
          aria-describedby={id}
          onClick={() => props.onChoose(option)}
        >
          <MiniMap board={dealSetup(scenario, { seed: 1, layout: 'fixed', listedAs })} />
          <b dir="auto">{name.replace(COUNT_IN_A_NAME, '')}</b>{' '}
          <span class={styles.facts}>
            <span>
              <Users aria-hidden="true" />
              {playersText(scenario)} players
            </span>{' '}
            <span>
              <Trophy aria-hidden="true" />
              {scenario.targetScore} points
            </span>
          </span>
        </button>
        <p id={id} class={styles.features}>
          <For each={featuresOf(scenario)}>
            {({ title, text }) => <span title={text}>{title} </span>}
          </For>
        </p>
      </li>
    );
  }

  return (
    <Dialog
      title="Choose a scenario"
      class={`${dialog.parchment} ${styles.dialog}`}
      onClose={props.onClose}
    >
      <ul class={styles.cards}>
        <For each={props.options}>{card}</For>
      </ul>
    </Dialog>
  );
}
