import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { MEMORIES, TILES_REMEMBERED } from '../../../machines/witch';
import type { Memory } from '../../../machines/witch';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import styles from './BotDialog.module.css';

export interface BotDialogProps {
  readonly current?: Memory;
  readonly onPick: (memory: Memory | undefined) => void;
  readonly onClose: () => void;
}

const WORDS: Record<Memory, [name: string, text: string]> = {
  short: [
    'Short memory',
    `It keeps ${TILES_REMEMBERED.short} tiles in mind, and often gets a name wrong.`,
  ],
  good: ['Good memory', `It keeps ${TILES_REMEMBERED.good} tiles in mind, and knows most names.`],
  perfect: ['Perfect memory', 'It forgets no tile, and knows every name.'],
};

export function BotDialog(props: BotDialogProps): JSX.Element {
  return (
    <Dialog title="Play against a bot" class={styles.dialog} onClose={props.onClose}>
      <p>The bot sees only the tiles that are turned, as you do. Choosing one begins a new game.</p>
      <For each={MEMORIES}>
        {(memory) => (
          <Button
            aria-current={memory === props.current}
            class={styles.choice}
            onClick={() => props.onPick(memory)}
          >
            {WORDS[memory][0]} <span>{WORDS[memory][1]}</span>
          </Button>
        )}
      </For>
      <Show when={props.current}>
        <Button class={styles.choice} onClick={() => props.onPick(undefined)}>
          No bot
        </Button>
      </Show>
    </Dialog>
  );
}
