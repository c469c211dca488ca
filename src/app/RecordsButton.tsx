import Film from 'lucide-solid/icons/film';
import { createSignal, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { onNeed } from './on-need';
import type { RecordsProps } from './records/Records';
import { BarButton } from './TopBar';

const Records = onNeed(() => import('./records/Records'));

export function RecordsButton(props: Partial<RecordsProps>): JSX.Element {
  const [isOpen, setOpen] = createSignal(false);
  function close(): void {
    setOpen(false);
    props.onClose?.();
  }
  return (
    <>
      <BarButton icon={Film} label="Records" onClick={() => setOpen(true)} />
      <Show when={isOpen()}>
        <Records match={props.match} saveKey={props.saveKey} onClose={close} />
      </Show>
    </>
  );
}
