import Film from 'lucide-solid/icons/film';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { onNeed } from '../../ui/on-need';
import { useDialog } from '../hosting/dialog';
import type { RecordsProps } from './Records';
import { BarButton } from '../page/TopBar';

const Records = onNeed(() => import('./Records'));

export function RecordsButton(props: Partial<RecordsProps>): JSX.Element {
  const dialog = useDialog('Records');
  function close(): void {
    dialog.close();
    props.onClose?.();
  }
  return (
    <>
      <BarButton icon={Film} label="Records" onClick={dialog.open} />
      <Show when={dialog.isOpen()}>
        <Records {...props} onClose={close} />
      </Show>
    </>
  );
}
