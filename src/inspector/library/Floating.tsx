import Workflow from 'lucide-solid/icons/workflow';
import { createSignal, onMount, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Inspector } from '../Inspector';
import type { InspectorProps } from '../Inspector';
import { prefer, preferences } from '../preferences';
import { Splitter } from '../layout/Splitter';
import styles from './Library.module.css';

export interface FloatingProps extends Pick<InspectorProps, 'target' | 'loadSources'> {
  readonly isOpenAtFirst: boolean;
}

/** The inspector over the right of somebody's page. Closed, it is a button, and goes on logging. */
export function Floating(props: FloatingProps): JSX.Element {
  let opener: HTMLButtonElement | undefined;
  const [isOpen, setOpen] = createSignal(untrack(() => props.isOpenAtFirst));
  const share = (): number => preferences().sizes.dockWidth ?? 42;

  function close(): void {
    setOpen(false);
    opener?.focus();
  }

  return (
    // In the top layer, no transform or clipping of the page's can take hold of it.
    <div
      ref={(layer) => onMount(() => layer.showPopover())}
      class={styles.floating}
      popover="manual"
    >
      <Show
        when={isOpen()}
        fallback={
          <Button
            ref={(button) => (opener = button)}
            class={styles.opener}
            icon={Workflow}
            onClick={() => setOpen(true)}
          >
            Inspect
          </Button>
        }
      >
        <Splitter
          label="Size of the inspector"
          isSideBySide
          share={share()}
          onResize={(next) => prefer('sizes', 'dockWidth', next)}
        />
        <div class={styles.dock} style={{ 'flex-basis': `${share()}%` }}>
          <Inspector
            target={props.target}
            subject={props.target.catalogue.root.id}
            loadSources={props.loadSources}
            onClose={close}
          />
        </div>
      </Show>
    </div>
  );
}
