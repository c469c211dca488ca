import type { Meta, StoryObj } from '@storybook/html';
import { machinesOf } from '../../../machines/chart';
import { example } from '../../../machines/wheel';
import { Bench } from '../../../src/inspector/gallery/Bench';
import type { BenchProps } from '../../../src/inspector/gallery/Bench';
import { mount } from '../../mount';

type Args = Pick<BenchProps, 'chartId'>;

export default {
  title: 'inspector/gallery/Bench',
  render: mount<Args>((props) => <Bench example={example} chartId={props.chartId} />, 'stage'),
  argTypes: { chartId: { control: 'select', options: machinesOf(example).map(({ id }) => id) } },
} satisfies Meta<Args>;

export const InAMatch: StoryObj<Args> = { args: { chartId: 'wheel-round' } };
export const OnItsOwn: StoryObj<Args> = { args: { chartId: 'wheel-lists' } };
