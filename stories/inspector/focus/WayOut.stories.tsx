import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { WayOut } from '../../../src/inspector/focus/WayOut';
import styles from '../../../src/inspector/focus/Focus.module.css';
import { inPanel, MATCH_CHART, PICKING } from '../sample';

type Props = ComponentProps<typeof WayOut>;

export default {
  title: 'inspector/focus/WayOut',
  render: inPanel<Props>(
    (props) => (
      <ul class={styles.focus}>
        <WayOut {...props} />
      </ul>
    ),
    'auto',
  ),
  args: {
    chart: MATCH_CHART,
    transition: MATCH_CHART.transitions.find(({ guard }) => guard),
    verdict: 'holds',
    hasBreakpoint: false,
    picking: PICKING,
    fit: 'usual',
  },
} satisfies Meta<Props>;

export const Holds: StoryObj<Props> = {};
export const Fails: StoryObj<Props> = { args: { verdict: 'fails', hasBreakpoint: true } };
export const Secret: StoryObj<Props> = { args: { verdict: 'secret', fit: 'roomy' } };
