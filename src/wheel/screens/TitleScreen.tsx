import Play from 'lucide-solid/icons/play';
import Settings from 'lucide-solid/icons/settings';
import { createSignal, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Difficulty } from '../../../machines/wheel';
import { SettingsFields } from '../../app/SettingsFields';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import type { Player } from '../players/PlayerPanels';
import { asObject } from '../speech/names';
import { Logo } from '../studio/Logo';
import { Curtain } from './Curtain';
import styles from './screens.module.css';

const DIFFICULTY_OPTIONS: readonly { value: Difficulty; label: string }[] = [
  { value: 'easy', label: 'Easy' },
  { value: 'normal', label: 'Normal' },
  { value: 'hard', label: 'Hard' },
];

const LIST = new Intl.ListFormat('en-GB');

export interface TitleScreenProps {
  readonly players: readonly Pick<Player, 'name'>[];
  readonly roundCount: number;
  readonly difficulty: Difficulty;
  readonly onDifficulty: (difficulty: Difficulty) => void;
  readonly onStart: () => void;
}

export function TitleScreen(props: TitleScreenProps): JSX.Element {
  const [areSettingsOpen, setSettingsOpen] = createSignal(false);
  const rounds = (): string =>
    props.roundCount === 1 ? 'One round' : `${props.roundCount} rounds`;
  return (
    <Curtain gesture="talk">
      <div class={styles.logo}>
        <Logo />
      </div>
      <p class={styles.line}>
        {rounds()} tonight, starring {LIST.format(props.players.map(({ name }) => asObject(name)))}.
      </p>
      <div class={styles.buttons}>
        <Button class={styles.main} icon={Play} data-takes-focus onClick={props.onStart}>
          Start Game
        </Button>
        <Button class={styles.other} icon={Settings} onClick={() => setSettingsOpen(true)}>
          Settings
        </Button>
      </div>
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
            value={props.difficulty}
            onChange={props.onDifficulty}
          />
          <SettingsFields />
        </Dialog>
      </Show>
    </Curtain>
  );
}
