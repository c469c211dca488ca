import { createMemo, createResource, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { AnyStateMachine } from 'xstate';
import { labelOf, pathOf } from '../../../machines/chart';
import type { Chart } from '../../../machines/chart';
import { referencesIn } from '../../../machines/inspector';
import type { Part, Reference, SourceFile } from '../../../machines/inspector';
import { messageOf } from '../../../machines/kit';
import { BreakpointDot } from '../breakpoints/BreakpointDot';
import panel from '../panel.module.css';
import styles from './Source.module.css';
import { SourceLines } from './SourceLines';

export interface SourcePanelProps {
  readonly chart: Chart;
  readonly machine: AnyStateMachine;
  readonly part: Part;
  readonly hasBreakpoint: boolean;
  /** Without files, the source is made from the machine's own functions. */
  readonly loadSources?: () => Promise<readonly SourceFile[]>;
  readonly onChoose: (part: Part) => void;
  readonly onToggleBreakpoint?: () => void;
}

const KINDS = { guards: 'guard', actions: 'action', actors: 'actor', delays: 'delay' };

export function SourcePanel(props: SourcePanelProps): JSX.Element {
  const [reader] = createResource(async () => {
    const [{ excerptOf }, files] = await Promise.all([import('./reader'), props.loadSources?.()]);
    return { excerptOf, files: files ?? [] };
  });
  const excerpt = createMemo(
    () => !reader.error && reader()?.excerptOf(props.machine, props.part, reader()?.files ?? []),
  );

  function title(): string {
    const transition = props.chart.transitions.find(({ id }) => id === props.part.id);
    return transition ? labelOf(transition) : pathOf(props.chart, props.part.id);
  }

  function whyNone(): string {
    if (reader.error) {
      return `The source could not be loaded (${messageOf(reader.error)}).`;
    }
    return reader.loading
      ? 'Loading the source…'
      : `The machine does not define ${props.part.reference?.name ?? 'this'}.`;
  }

  const isChosen = (reference?: Reference): boolean =>
    props.part.reference?.name === reference?.name &&
    props.part.reference?.kind === reference?.kind;
  const choose = (reference?: Reference): void => props.onChoose({ ...props.part, reference });

  return (
    <div class={styles.source} aria-busy={reader.loading}>
      <div class={styles.names}>
        <Show when={props.onToggleBreakpoint}>
          {' '}
          <BreakpointDot
            place={`this: ${title()}`}
            isSet={props.hasBreakpoint}
            onToggle={() => props.onToggleBreakpoint?.()}
          />
        </Show>
        <button
          type="button"
          class={styles.name}
          aria-pressed={isChosen()}
          onClick={() => choose()}
        >
          {title()}
        </button>
        <For each={referencesIn(props.machine, props.part.id)}>
          {(reference) => (
            <button
              type="button"
              class={styles.name}
              aria-pressed={isChosen(reference)}
              onClick={() => choose(reference)}
            >
              <i>{KINDS[reference.kind]}</i> {reference.name}
            </button>
          )}
        </For>
      </div>
      <Show when={excerpt()} fallback={<p class={panel.empty}>{whyNone()}</p>}>
        {(found) => <SourceLines excerpt={found()} />}
      </Show>
    </div>
  );
}
