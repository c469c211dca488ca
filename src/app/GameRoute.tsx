import { useLocation, useNavigate } from '@solidjs/router';
import { createResource, ErrorBoundary, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { Loading } from '../ui/Loading';
import { ProblemPanel } from '../ui/ProblemPanel';
import type { GameEntry } from './games';
import { Page } from './Page';

/** Fetches a game's code and shows its page. Whatever fails in there, the shell stays alive. */
export function GameRoute(props: { readonly entry: GameEntry }): JSX.Element {
  const address = useLocation();
  const navigate = useNavigate();
  const query = (): URLSearchParams => new URLSearchParams(address.search);
  const [code] = createResource(() => props.entry.load());

  // The address says whether the inspector is open, so that a reload or a shared link keeps it.
  function setInspecting(isOpen: boolean): void {
    const others = query();
    others.delete('inspect');
    const search = [others.toString(), isOpen ? 'inspect' : ''].filter(Boolean).join('&');
    navigate(`${address.pathname}${search && '?'}${search}`, { replace: true, scroll: false });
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
            query={query()}
            onInspect={setInspecting}
          />
        )}
      </Show>
    </ErrorBoundary>
  );
}
