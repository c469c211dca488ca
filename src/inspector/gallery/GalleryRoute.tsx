import { createResource, ErrorBoundary, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Page } from '../../app/page/Page';
import { Loading } from '../../ui/Loading';
import { ProblemPanel } from '../../ui/ProblemPanel';

const TITLE = 'Charts';

/** All of the gallery that the shell holds. The rest is fetched on arrival. */
export function GalleryRoute(props: { readonly chartId?: string }): JSX.Element {
  const [code] = createResource(() => import('./page'));
  const inPage = (content: JSX.Element): JSX.Element => <Page title={TITLE}>{content}</Page>;
  const failure = (error: Error): JSX.Element =>
    inPage(
      <ProblemPanel
        title="The charts could not be shown"
        problem={{ file: null, causes: [error.message] }}
        onRetry={() => location.reload()}
      />,
    );
  return (
    <ErrorBoundary fallback={failure}>
      <Show when={code()} fallback={inPage(<Loading label="Loading…" />)}>
        {(loaded) => <Dynamic component={loaded().default} chartId={props.chartId} title={TITLE} />}
      </Show>
    </ErrorBoundary>
  );
}
