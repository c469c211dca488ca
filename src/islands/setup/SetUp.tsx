import Sailboat from 'lucide-solid/icons/sailboat';
import { createSignal, onMount, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { IslandsSetup } from '../../../machines/islands';
import { problemOf } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { listScenarios, loadScenario } from './choice';
import type { Choice, Listing } from './choice';
import { NewGameDialog } from './NewGameDialog';
import { ScenarioPanel } from './ScenarioPanel';
import styles from './SetUp.module.css';

export interface SetUpProps {
  readonly setup: IslandsSetup;
  /** Whether a new board would throw any moves away. */
  readonly isInPlay: boolean;
  readonly onNewGame: (choice: Choice) => void;
  readonly onRefused: (reason: string) => void;
}

/** A file that cannot be dealt clears nothing, so its mistakes are shown without a question. */
async function isBadFile({ source }: Choice): Promise<boolean> {
  return (
    'file' in source &&
    loadScenario(source).then(
      () => false,
      () => true,
    )
  );
}

/** The way into a whole game, and the scenario panel, which asks before it clears a board in play. */
export function SetUp(props: SetUpProps): JSX.Element {
  const [listings, setListings] = createSignal<readonly Listing[]>([]);
  const [problem, setProblem] = createSignal<Problem | null>(null);
  const [unconfirmed, setUnconfirmed] = createSignal<Choice>();
  const [isSeating, setSeating] = createSignal(false);

  function fetchListings(): void {
    setProblem(null);
    listScenarios().then(setListings, (error) => setProblem(problemOf(error)));
  }
  onMount(fetchListings);

  async function choose(choice: Choice): Promise<void> {
    const mayClear = props.isInPlay && !(await isBadFile(choice));
    if (mayClear) {
      setUnconfirmed(choice);
    } else {
      props.onNewGame(choice);
    }
  }

  function confirm(choice: Choice): void {
    setUnconfirmed(undefined);
    props.onNewGame(choice);
  }

  return (
    <>
      <Button class={styles.play} icon={Sailboat} onClick={() => setSeating(true)}>
        Play a game
      </Button>
      <Show when={isSeating()}>
        <NewGameDialog
          setup={props.setup}
          isInPlay={props.isInPlay}
          onNewGame={props.onNewGame}
          onClose={() => setSeating(false)}
        />
      </Show>
      <ScenarioPanel
        setup={props.setup}
        listings={listings()}
        problem={problem()}
        onRetry={fetchListings}
        onChoose={(choice) => void choose(choice)}
        onRefused={props.onRefused}
      />
      <Show when={unconfirmed()}>
        {(choice) => (
          <ConfirmDialog
            title="Clear the table?"
            text="The pieces on this board, and all that you have revealed, will be lost."
            confirmLabel="Deal a new board"
            onConfirm={() => confirm(choice())}
            onCancel={() => setUnconfirmed(undefined)}
          />
        )}
      </Show>
    </>
  );
}
