import Check from 'lucide-solid/icons/check';
import CircleHelp from 'lucide-solid/icons/circle-question-mark';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { capitalised } from '../../../machines/kit';
import type { Choices, Doubt } from '../../../machines/lists';
import { Button } from '../../ui/Button';
import styles from './lists.module.css';

export interface DoubtsProps {
  readonly doubts: readonly Doubt[];
  readonly onChoose: (choices: Choices) => void;
}

/** Each guess that could be wrong, beside the button that takes the other reading. */
export function Doubts(props: DoubtsProps): JSX.Element {
  return (
    <Show when={props.doubts.length > 0}>
      <ul class={styles.doubts} aria-label="Doubts">
        <Index each={props.doubts}>
          {(doubt) => (
            <li data-is-settled={doubt().isSettled}>
              <Show when={doubt().isSettled} fallback={<CircleHelp aria-hidden="true" />}>
                <Check aria-hidden="true" />
              </Show>
              <span>
                {doubt().isSettled
                  ? capitalised(doubt().taken)
                  : `This assumes that ${doubt().taken}`}
                .
              </span>
              <Button onClick={() => props.onChoose(doubt().choices)}>No, {doubt().other}</Button>
            </li>
          )}
        </Index>
      </ul>
    </Show>
  );
}
