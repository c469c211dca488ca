import { createResource, ErrorBoundary, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { problemOf } from '../../../machines/kit';
import type { DockProps } from '../../inspector/layout/Dock';
import { Button } from '../../ui/Button';
import { ProblemPanel } from '../../ui/ProblemPanel';
import styles from './GameHost.module.css';

/** Fetches the inspector when it is first wanted. If that fails, or it does, the game goes on. */
export function InspectorLoader(props: DockProps): JSX.Element {
  const [code] = createResource(() => import('../../inspector/layout/Dock'));
  // A browser never asks again for a module that failed, so only a reload can retry.
  const failure = (error: unknown): JSX.Element => (
    <div class={styles.failure}>
      <ProblemPanel
        title="The inspector has stopped"
        problem={problemOf(error)}
        onRetry={() => location.reload()}
      >
        <Button onClick={props.onClose}>Close</Button>
      </ProblemPanel>
    </div>
  );
  return (
    <ErrorBoundary fallback={failure}>
      <Show when={!code.loading && code()}>
        {(loaded) => <Dynamic component={loaded().Dock} {...props} />}
      </Show>
    </ErrorBoundary>
  );
}
