import { createResource, ErrorBoundary, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Loading } from '../../ui/Loading';
import { ProblemPanel } from '../../ui/ProblemPanel';
import { replaceAddress } from './address';
import type { GameEntry } from './games';
import { Page } from '../page/Page';

export interface GameRouteProps {
  readonly entry: GameEntry;
  readonly query: URLSearchParams;
}

/** Fetches a game's code and shows its page. Whatever fails in there, the shell stays alive. */
export function GameRoute(props: GameRouteProps): JSX.Element {
  const [code] = createResource(() => props.entry.load());

  // The address says whether the inspector is open, so that a reload or a shared link keeps it.
  function setInspecting(isOpen: boolean): void {
    const others = new URLSearchParams(props.query);
    others.delete('inspect');
    const search = [others.toString(), isOpen ? 'inspect' : ''].filter(Boolean).join('&');
    replaceAddress(`${props.entry.id}${search && '?'}${search}`);
  }

  const loading = (): JSX.Element => (
    <Page title={props.entry.title}>
      <Loading label="Loading…" />
    </Page>
  );
  // A browser never asks again for a module that failed, so only a reload can retry.
  const failure = (error: Error): JSX.Element => (
    <Page title={props.entry.title}>
      <ProblemPanel
        title="This game could not be loaded"
        problem={{ file: null, causes: [error.message] }}
        onRetry={() => location.reload()}
      />
    </Page>
  );

  return (
    <ErrorBoundary fallback={failure}>
      <Show when={!code.loading && code()} fallback={loading()}>
        {(loaded) => (
          <Dynamic
            component={loaded().default}
            title={props.entry.title}
            query={props.query}
            onInspect={setInspecting}
          />
        )}
      </Show>
    </ErrorBoundary>
  );
}
