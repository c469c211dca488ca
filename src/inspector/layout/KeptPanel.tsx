import { createMemo, ErrorBoundary, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { messageOf } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import panel from '../panel.module.css';

export interface KeptPanelProps {
  readonly isShown: boolean;
  readonly children: JSX.Element;
}

/** Built when it is first shown, and then only hidden, so that what was typed or opened in it stays. */
export function KeptPanel(props: KeptPanelProps): JSX.Element {
  const hasShown = createMemo((was) => was || props.isShown, false);
  const failure = (error: unknown, retry: () => void): JSX.Element => (
    <div class={panel.form} role="alert">
      <p>This could not be shown ({messageOf(error)}).</p>
      <Button onClick={retry}>Retry</Button>
    </div>
  );
  return (
    <Show when={hasShown()}>
      <div class={panel.kept} inert={!props.isShown}>
        <ErrorBoundary fallback={failure}>{props.children}</ErrorBoundary>
      </div>
    </Show>
  );
}
