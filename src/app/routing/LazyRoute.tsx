import { createResource, ErrorBoundary, Show } from 'solid-js';
import type { Component, JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Loading } from '../../ui/Loading';
import { ProblemPanel } from '../../ui/ProblemPanel';
import { Page } from '../page/Page';

export interface LazyRouteProps {
  readonly title: string;
  /** The second part of the address. */
  readonly part?: string;
  readonly load: () => Promise<{ default: Component<{ title: string; part?: string }> }>;
}

/** A page that is no game, and whose code is fetched on arrival. */
export function LazyRoute(props: LazyRouteProps): JSX.Element {
  const [code] = createResource(() => props.load());
  const inPage = (content: JSX.Element): JSX.Element => <Page title={props.title}>{content}</Page>;
  const failure = (error: Error): JSX.Element =>
    inPage(
      <ProblemPanel
        title="This page could not be shown"
        problem={{ file: null, causes: [error.message] }}
        onRetry={() => location.reload()}
      />,
    );
  return (
    <ErrorBoundary fallback={failure}>
      <Show when={code()} fallback={inPage(<Loading label="Loading…" />)}>
        {(loaded) => <Dynamic component={loaded().default} part={props.part} title={props.title} />}
      </Show>
    </ErrorBoundary>
  );
}
