import { createMemo, createResource, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { GAMES } from '../../app/routing/games';
import { Page } from '../../app/page/Page';
import { Loading } from '../../ui/Loading';
import { Bench } from './Bench';
import { Gallery } from './Gallery';
import { loadGroups } from './groups';
import type { ChartGroup } from './groups';

/** `#/charts` lists the machines, and `#/charts/<id>` runs one. */
export default function ChartsPage(props: {
  readonly title: string;
  readonly part?: string;
}): JSX.Element {
  const [groups] = createResource(() => loadGroups(GAMES));

  const chartId = createMemo(() => props.part);

  function chosen(): { group: ChartGroup; id: string } | undefined {
    const id = chartId();
    const group = groups()?.find(({ charts }) => charts.some((chart) => chart.id === id));
    return group && id ? { group, id } : undefined;
  }

  const list = (): JSX.Element => (
    <Page title={props.title}>
      <Show when={groups()} fallback={<Loading label="Loading…" />}>
        {(loaded) => <Gallery groups={loaded()} unknownId={props.part} />}
      </Show>
    </Page>
  );

  return (
    <Show when={chosen()} fallback={list()} keyed>
      {({ group, id }) => <Bench example={group.example} chartId={id} />}
    </Show>
  );
}
