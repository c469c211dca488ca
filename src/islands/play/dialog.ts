import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import { playDialogMachine } from '../../../machines/islands';
import type {
  DialogEvent,
  DueDialog,
  PlayView,
  Question,
  Resource,
} from '../../../machines/islands';
import { useFlow } from '../../app/hosting/flows';
import { onChange } from '../../app/hosting/changes';
import type { ModeProps } from './mode-props';
import { askedOf, dueDialog } from './connect';
import { taskKey } from './task-key';

/** A dialog that the game opens is named after its question. */
export type DialogName = Question | 'trade' | 'monopoly' | 'cover' | 'results' | 'newGame';

export interface DialogFlow {
  readonly name: Accessor<DialogName | null>;
  readonly isDocked: Accessor<boolean>;
  readonly isFolded: Accessor<boolean>;
  /** The card of the hand with which a trade began. */
  readonly firstCard: Accessor<Resource | null>;
  readonly send: (event: DialogEvent) => void;
}

export function createDialogFlow(screen: ModeProps<PlayView>): DialogFlow {
  const due = (): DueDialog => dueDialog(screen.view, screen.source.coveredFor());
  const { snapshot, send } = useFlow(playDialogMachine, { input: { due: due() } });
  onChange(screen.source.openCount, () => send({ type: 'OTHER_GAME', due: due() }));
  onChange(
    () => `${taskKey(screen)} ${due()}`,
    () => send({ type: 'GAME_CHANGED', due: due() }),
  );

  const name = createMemo((): DialogName | null => {
    const { value } = snapshot();
    if (typeof value === 'string') {
      return value === 'none' || value === 'deciding' ? null : value;
    }
    const { subject } = value.docked;
    return subject === 'question' ? askedOf(screen.view) : subject;
  });
  return {
    name,
    isDocked: () => snapshot().matches('docked'),
    isFolded: () => snapshot().matches({ docked: { size: 'folded' } }),
    firstCard: () => snapshot().context.firstCard ?? null,
    send,
  };
}
