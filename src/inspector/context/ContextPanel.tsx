import { createMemo, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Chart } from '../../../machines/chart';
import { changesBetween, entriesOf } from '../../../machines/inspector';
import type { EventInContext } from '../../../machines/inspector';
import panel from '../panel.module.css';
import { eventName } from '../timeline/words';
import { valueText } from '../value-text';
import styles from './Context.module.css';
import { idOf } from './tree-rows';
import { ValueTree } from './ValueTree';

const MOST_CHANGES_SHOWN = 50;

export interface ContextPanelProps {
  readonly chart: Chart;
  /** With its secrets covered, if they are to be. Undefined while the machine is not running. */
  readonly context: unknown;
  /** Those that this machine took in the shown log entry, in order. */
  readonly events: readonly EventInContext[];
  readonly hasSecrets: boolean;
  /** Whether a view stands in for the context. */
  readonly isView?: boolean;
}

export function ContextPanel(props: ContextPanelProps): JSX.Element {
  const causes = createMemo(() =>
    props.events
      .map(({ event, before, context }) => ({
        name: eventName(props.chart, event),
        changes: before === undefined ? [] : changesBetween(before, context),
      }))
      .filter(({ changes }) => changes.length > 0),
  );
  const changed = createMemo(() => {
    const paths = causes().flatMap(({ changes }) => changes.map(({ path }) => path));
    return new Set(paths.flatMap((path) => path.map((_, end) => idOf(path.slice(0, end + 1)))));
  });

  function whyUnchanged(): string {
    if (props.events.some(({ before }) => before === undefined)) {
      return 'The machine began here.';
    }
    return `This step changed nothing here${props.hasSecrets ? ', unless a covered secret' : ''}.`;
  }

  return (
    <Show
      when={entriesOf(props.context).length > 0}
      fallback={
        <p class={panel.empty}>
          {props.chart.id}{' '}
          {props.context === undefined ? 'is not running at this moment.' : 'keeps no context.'}
        </p>
      }
    >
      <div class={styles.context}>
        <ValueTree
          label={`${props.isView ? 'Your view' : 'Context'} of ${props.chart.id}`}
          value={props.context}
          changed={changed()}
        />
        <section class={styles.changes} aria-label="Changes" tabindex={0}>
          <Show when={props.isView}>
            <p class={styles.note}>The context stays on the server. This is your view of it.</p>
          </Show>
          <Index each={causes()} fallback={whyUnchanged()}>
            {(cause) => (
              <>
                <h3>Changed by {cause().name}</h3>
                <ul aria-label={`Changed by ${cause().name}`}>
                  <Index each={cause().changes.slice(0, MOST_CHANGES_SHOWN)}>
                    {(change) => (
                      <li>
                        <b>{change().path.join('.')}</b>{' '}
                        <Show when={change().before !== undefined} fallback="added">
                          <del>{valueText(change().before)}</del> →
                        </Show>{' '}
                        <Show when={change().after !== undefined} fallback="removed">
                          <ins>{valueText(change().after)}</ins>
                        </Show>
                      </li>
                    )}
                  </Index>
                  <Show when={cause().changes.length > MOST_CHANGES_SHOWN}>
                    <li>and {cause().changes.length - MOST_CHANGES_SHOWN} more</li>
                  </Show>
                </ul>
              </>
            )}
          </Index>
        </section>
      </div>
    </Show>
  );
}
