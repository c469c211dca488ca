import LayoutGrid from 'lucide-solid/icons/layout-grid';
import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import { createMemo, createSignal, on, onCleanup, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { openingOf } from '../../../machines/inspector';
import { createMatch, realTime } from '../../../machines/kit';
import type { Example } from '../../../machines/kit';
import { announce } from '../../app/messages/announce';
import { Page } from '../../app/page/Page';
import { tempo } from '../../app/settings/settings';
import { BarButton } from '../../app/page/TopBar';
import { MatchInspector } from '../MatchInspector';

export interface BenchProps {
  readonly example: Example;
  readonly chartId: string;
}

/** One machine in the inspector, with no screen, no bots and no save. */
export function Bench(props: BenchProps): JSX.Element {
  const [restarts, setRestarts] = createSignal(0);
  const opening = createMemo(() => openingOf(props.example, props.chartId));
  const match = createMemo(
    on([opening, restarts], ([{ game, record }]) => {
      const started = createMatch(game, record, { ticker: realTime, tempo: () => untrack(tempo) });
      onCleanup(() => started.stop());
      return started;
    }),
  );

  function restart(): void {
    setRestarts((count) => count + 1);
    announce(`${props.chartId} starts again.`);
  }

  return (
    <Page
      title={props.chartId}
      tools={
        <>
          <BarButton
            icon={LayoutGrid}
            label="All charts"
            onClick={() => location.assign('#/charts')}
          />
          <BarButton icon={RotateCcw} label="Restart" onClick={restart} />
        </>
      }
    >
      <Show when={match()} keyed>
        {(running) => (
          <MatchInspector
            match={running}
            subject={props.chartId}
            startPanel="Send"
            onRestart={restart}
          />
        )}
      </Show>
    </Page>
  );
}
