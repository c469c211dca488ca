import type { JSX } from 'solid-js';
import type { Difficulty } from '../../../machines/wheel';
import { SettingsFields } from '../../app/settings/SettingsFields';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import styles from '../art/screens.module.css';

const DIFFICULTY_OPTIONS: readonly { value: Difficulty; label: string }[] = [
  { value: 'easy', label: 'Easy' },
  { value: 'normal', label: 'Normal' },
  { value: 'hard', label: 'Hard' },
];

export interface SettingsDialogProps {
  readonly difficulty: Difficulty;
  readonly onDifficulty: (difficulty: Difficulty) => void;
  readonly onClose: () => void;
}

export function SettingsDialog(props: SettingsDialogProps): JSX.Element {
  return (
    <Dialog
      title="Settings"
      class={styles.settings}
      onClose={props.onClose}
      actions={
        <Button look="primary" onClick={props.onClose}>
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
  );
}
