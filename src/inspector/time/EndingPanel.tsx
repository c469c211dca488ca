import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import { Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { entriesOf } from '../../../machines/inspector';
import { Button } from '../../ui/Button';
import { ValueTree } from '../context/ValueTree';
import type { RunEnding } from './ending';
import styles from './EndingPanel.module.css';
import { valueText } from '../value-text';

export interface EndingPanelProps {
  readonly ending: RunEnding;
  readonly cover: (value: unknown) => unknown;
  readonly onRestart?: () => void;
}

const HEADINGS = {
  done: 'has finished',
  error: 'has thrown an error',
  stopped: 'has been stopped',
};
const UNCHANGED = new Set<string>();

export function EndingPanel(props: EndingPanelProps): JSX.Element {
  function tree(label: string, value: unknown): JSX.Element {
    return (
      <Show when={entriesOf(value).length > 0} fallback={<code>{valueText(value, 2000)}</code>}>
        <ValueTree label={label} value={props.cover(value)} changed={UNCHANGED} />
      </Show>
    );
  }
  return (
    <section class={styles.ending} aria-label="The end" data-status={props.ending.status}>
      <div class={styles.head}>
        <h3>
          {props.ending.chart} {HEADINGS[props.ending.status]}
        </h3>
        <Show when={props.onRestart}>
          <Button look="primary" icon={RotateCcw} onClick={props.onRestart}>
            Start again
          </Button>
        </Show>
      </div>
      <Switch>
        <Match when={props.ending.status === 'error'}>
          <code role="alert">{valueText(props.ending.value, 2000)}</code>
        </Match>
        <Match when={props.ending.value !== undefined}>
          <p>Its output:</p>
          {tree('Output', props.ending.value)}
        </Match>
        <Match when={props.ending.status === 'done' && entriesOf(props.ending.context).length > 0}>
          <p>It has no output. This is the context that it ended with:</p>
          {tree('Last context', props.ending.context)}
        </Match>
        <Match when={props.ending.status === 'done'}>
          <p>It has no output.</p>
        </Match>
      </Switch>
    </section>
  );
}
