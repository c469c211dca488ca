import type { Accessor } from 'solid-js';
import { dialogMachine } from '../../../machines/shell';
import { useFlow } from './flows';

export interface DialogSwitch {
  readonly isOpen: Accessor<boolean>;
  readonly open: () => void;
  readonly close: () => void;
}

/** Runs the chart of one plain dialog. The inspector shows its name. */
export function useDialog(name: string): DialogSwitch {
  const { snapshot, send } = useFlow(dialogMachine);
  return {
    isOpen: () => snapshot().matches('open'),
    open: () => send({ type: 'OPEN', name }),
    close: () => send({ type: 'CLOSE' }),
  };
}
