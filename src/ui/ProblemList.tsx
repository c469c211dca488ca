import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Problem } from '../../machines/kit';
import styles from './ProblemPanel.module.css';

const MOST_CAUSES_SHOWN = 50;

/** A file's name, and all that is wrong with it. */
export function ProblemList(props: { readonly problem: Problem }): JSX.Element {
  const unshown = (): number => props.problem.causes.length - MOST_CAUSES_SHOWN;
  return (
    <div class={styles.causes} role="alert" tabindex={0}>
      <Show when={props.problem.file}>
        <code>{props.problem.file}</code>
      </Show>
      <ul>
        <For each={props.problem.causes.slice(0, MOST_CAUSES_SHOWN)}>
          {(cause) => <li>{cause}</li>}
        </For>
        <Show when={unshown() > 0}>
          <li>and {unshown()} more</li>
        </Show>
      </ul>
    </div>
  );
}
