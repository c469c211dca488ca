import { createMemo, createResource, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { GAMES } from '../../app/games';
import { Page } from '../../app/Page';
import { Loading } from '../../ui/Loading';
import { Bench } from './Bench';
import { Gallery } from './Gallery';
import { loadShelves } from './shelves';
import type { Shelf } from './shelves';

/** `#/charts` lists the machines, and `#/charts/<id>` runs one. */
export default function ChartsPage(props: {
  readonly title: string;
  readonly chartId?: string;
}): JSX.Element {
  const [shelves] = createResource(() => loadShelves(GAMES));

  const chartId = createMemo(() => props.chartId);

  function chosen(): { shelf: Shelf; id: string } | undefined {
    const id = chartId();
    const shelf = shelves()?.find(({ charts }) => charts.some((chart) => chart.id === id));
    return shelf && id ? { shelf, id } : undefined;
  }

  const list = (): JSX.Element => (
    <Page title={props.title}>
      <Show when={shelves()} fallback={<Loading label="Loading…" />}>
        {(loaded) => <Gallery shelves={loaded()} unknownId={props.chartId} />}
      </Show>
    </Page>
  );

  return (
    <Show when={chosen()} fallback={list()} keyed>
      {({ shelf, id }) => <Bench exhibit={shelf.exhibit} chartId={id} />}
    </Show>
  );
}
