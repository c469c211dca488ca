import Hand from 'lucide-solid/icons/hand';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { PlayView, PublicSetup } from '../../../machines/islands';
import { Button } from '../../ui/Button';
import { createScenarioList } from '../content/scenario-list';
import type { ModeProps } from '../play/mode-props';
import { inOtherMode } from './choice';
import type { Choice } from './choice';
import { groupAt, rememberGroup } from './group';
import styles from './OpeningBar.module.css';
import { ScenarioSelect } from './ScenarioSelect';

export interface OpeningBarProps extends ModeProps<PlayView> {
  /** Gives it a place of its own, or one over open sea: it must cover no lit corner. */
  readonly class?: string;
  readonly onRefused: (reason: string) => void;
}

/** Until the first piece is placed, another scenario and Table mode are each one step away. */
export function OpeningBar(props: OpeningBarProps): JSX.Element {
  const setup = (): PublicSetup => props.view.setup;

  function start(choice: Choice): void {
    rememberGroup(groupAt(setup()), choice.party ? 'play' : 'table');
    props.controls?.newGame(choice);
  }

  function Bar(): JSX.Element {
    const scenarios = createScenarioList(setup);
    return (
      <div class={[styles.bar, props.class].join(' ')} role="group" aria-label="Before you begin">
        <ScenarioSelect
          scenarios={scenarios}
          onChoose={(board) => start({ layout: setup().layout, ...board, party: 'group' })}
          onRefused={props.onRefused}
        />
        <Button icon={Hand} onClick={() => start(inOtherMode(setup()))}>
          Table mode
        </Button>
      </div>
    );
  }

  return (
    <Show when={props.view.moveCount === 0 && props.controls && !props.source.isInRoom}>
      <Bar />
    </Show>
  );
}
