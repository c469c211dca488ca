import { createMemo, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { changesBetween, isBranch } from '../../../machines/inspector';
import panel from '../panel.module.css';
import { valueText } from '../value-text';
import styles from './Context.module.css';
import { idOf } from './tree-rows';
import { ValueTree } from './ValueTree';

const MOST_CHANGES_SHOWN = 50;

export interface ContextPanelProps {
  readonly chart: string;
  /** With its secrets covered, if they are to be. Undefined while the machine is not running. */
  readonly context: unknown;
  /** The same before the chosen event. */
  readonly before: unknown;
  /** The chosen event's name. */
  readonly event: string;
}

export function ContextPanel(props: ContextPanelProps): JSX.Element {
  const changes = createMemo(() =>
    props.before === undefined ? [] : changesBetween(props.before, props.context),
  );
  const changed = createMemo(
    () =>
      new Set(changes().flatMap(({ path }) => path.map((_, end) => idOf(path.slice(0, end + 1))))),
  );
  const hasValues = (): boolean => isBranch(props.context) && Object.keys(props.context).length > 0;
  const nothingChanged = (): string =>
    props.before === undefined
      ? 'The machine began here.'
      : 'No change, unless to a covered secret.';

  return (
    <Show
      when={hasValues()}
      fallback={
        <p class={panel.empty}>
          {props.chart}{' '}
          {props.context === undefined ? 'is not running at this moment.' : 'keeps no context.'}
        </p>
      }
    >
      <div class={styles.context}>
        <ValueTree label={`Context of ${props.chart}`} value={props.context} changed={changed()} />
        <section class={styles.changes} aria-label="Changes" tabindex={0}>
          <h3>Changed by {props.event}</h3>
          <ul>
            <Index
              each={changes().slice(0, MOST_CHANGES_SHOWN)}
              fallback={<li>{nothingChanged()}</li>}
            >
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
            <Show when={changes().length > MOST_CHANGES_SHOWN}>
              <li>and {changes().length - MOST_CHANGES_SHOWN} more</li>
            </Show>
          </ul>
        </section>
      </div>
    </Show>
  );
}
