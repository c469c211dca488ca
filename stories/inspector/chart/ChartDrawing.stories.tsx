import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ChartDrawing } from '../../../src/inspector/chart/ChartDrawing';
import styles from '../../../src/inspector/chart/ChartView.module.css';
import { drawingOf } from '../../../src/inspector/chart/layouts';
import { mount } from '../../mount';
import { LIGHTS, MATCH_CHART, PICKING } from '../sample';

type Props = ComponentProps<typeof ChartDrawing>;

interface Args extends Omit<Props, 'drawing' | 'lights'> {
  readonly folded: readonly string[];
}

const [chart, lights] = [MATCH_CHART, LIGHTS];

const render = mount<Props>(
  (props) => (
    <div class={styles.view}>
      <ChartDrawing {...props} />
    </div>
  ),
  'stage',
);

export default {
  title: 'inspector/chart/ChartDrawing',
  async loaders({ args }) {
    const folded = new Set(args.folded);
    return { drawing: { chart, folded, svg: await drawingOf(chart, folded) } };
  },
  render: (args, { loaded }) => render({ ...args, lights, drawing: loaded.drawing }),
  args: { folded: [], picking: PICKING, onFold: fn() },
  argTypes: { folded: { control: 'check', options: ['match.present'] } },
} satisfies Meta<Args>;

export const Whole: StoryObj<Args> = {};
export const Folded: StoryObj<Args> = { args: { folded: ['match.present'] } };
