import Paintbrush from 'lucide-solid/icons/paintbrush';
import { Show, useContext } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import type { ButtonProps } from '../../ui/Button';
import { EditorOpener } from './opener';

export function DrawMapButton(props: Pick<ButtonProps, 'whyNot' | 'onRefused'>): JSX.Element {
  const open = useContext(EditorOpener);
  return (
    <Show when={open}>
      <Button {...props} icon={Paintbrush} data-opens-editor onClick={open}>
        Draw a map
      </Button>
    </Show>
  );
}
