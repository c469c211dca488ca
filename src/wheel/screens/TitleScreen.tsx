import Play from 'lucide-solid/icons/play';
import Settings from 'lucide-solid/icons/settings';
import { createSignal, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Difficulty } from '../../../machines/wheel';
import { SettingsFields } from '../../app/settings/SettingsFields';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import { withDifficulty } from '../choice';
import type { WheelChoice } from '../choice';
import { ShowSetup } from '../setup/ShowSetup';
import { Logo } from '../studio/Logo';
import { Curtain } from './Curtain';
import styles from './screens.module.css';

const DIFFICULTY_OPTIONS: readonly { value: Difficulty; label: string }[] = [
  { value: 'easy', label: 'Easy' },
  { value: 'normal', label: 'Normal' },
  { value: 'hard', label: 'Hard' },
];

export interface TitleScreenProps {
  readonly choice: WheelChoice;
  /** Says that a short list has shortened the game. */
  readonly note?: string;
  readonly onChoice: (choice: WheelChoice) => void;
  readonly onStart: () => void;
}

export function TitleScreen(props: TitleScreenProps): JSX.Element {
  const [areSettingsOpen, setSettingsOpen] = createSignal(false);
  return (
    <Curtain gesture="talk">
      <div class={styles.logo}>
        <Logo />
      </div>
      <div class={styles.buttons}>
        <Button class={styles.main} icon={Play} data-takes-focus onClick={props.onStart}>
          Start Game
        </Button>
        <Button class={styles.other} icon={Settings} onClick={() => setSettingsOpen(true)}>
          Settings
        </Button>
      </div>
      <ShowSetup choice={props.choice} onChoice={props.onChoice} />
      <Show when={props.note}>
        <p class={styles.line} role="status">
          {props.note}
        </p>
      </Show>
      <Show when={areSettingsOpen()}>
        <Dialog
          title="Settings"
          class={styles.settings}
          onClose={() => setSettingsOpen(false)}
          actions={
            <Button look="primary" onClick={() => setSettingsOpen(false)}>
              Done
            </Button>
          }
        >
          <Choices
            label="Difficulty"
            options={DIFFICULTY_OPTIONS}
            value={props.choice.difficulty}
            onChange={(difficulty) => props.onChoice(withDifficulty(props.choice, difficulty))}
          />
          <SettingsFields />
        </Dialog>
      </Show>
    </Curtain>
  );
}
