import Sailboat from 'lucide-solid/icons/sailboat';
import Sliders from 'lucide-solid/icons/sliders-horizontal';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { PublicSetup } from '../../../machines/islands';
import { Button } from '../../ui/Button';
import { onNeed } from '../../ui/on-need';
import { createScenarioList } from '../content/scenario-list';
import { useDialog } from '../../app/hosting/dialog';
import { inOtherMode } from './choice';
import type { Choice } from './choice';
import { lastGroup, rememberGroup } from './group';
import { ScenarioPanel } from './ScenarioPanel';
import styles from './SetUp.module.css';

const NewGameDialog = onNeed(async () => ({
  default: (await import('./NewGameDialog')).NewGameDialog,
}));

export interface SetUpProps {
  readonly setup: PublicSetup;
  /** Why no game can be started now. */
  readonly whyNot?: string;
  readonly onNewGame: (choice: Choice) => void;
  readonly onInvite?: (choice: Choice) => void;
  readonly onRefused: (reason: string) => void;
}

/** The way into a whole game, and the scenario panel. */
export function SetUp(props: SetUpProps): JSX.Element {
  const scenarios = createScenarioList(() => props.setup);
  const dialog = useDialog('New game');

  function play(): void {
    rememberGroup(lastGroup(), 'play');
    props.onNewGame(inOtherMode(props.setup));
  }

  return (
    <>
      <div class={styles.ways}>
        <Button
          class={styles.play}
          icon={Sailboat}
          whyNot={props.whyNot}
          onRefused={props.onRefused}
          onClick={play}
        >
          Play a game
        </Button>
        <Button
          icon={Sliders}
          aria-label="New game"
          title="Choose the seats and the rules"
          whyNot={props.whyNot}
          onRefused={props.onRefused}
          onClick={dialog.open}
        />
      </div>
      <Show when={dialog.isOpen()}>
        <NewGameDialog
          setup={props.setup}
          scenarios={scenarios}
          onNewGame={props.onNewGame}
          onInvite={props.onInvite}
          onClose={dialog.close}
        />
      </Show>
      <ScenarioPanel {...props} scenarios={scenarios} />
    </>
  );
}
