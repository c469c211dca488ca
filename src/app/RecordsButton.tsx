import Film from 'lucide-solid/icons/film';
import { createSignal, lazy, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { RecordsProps } from './records/Records';
import { BarButton } from './TopBar';

const Records = lazy(() => import('./records/Records'));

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
