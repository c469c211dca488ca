import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Inspector } from '../../src/inspector/Inspector';
import type { InspectorProps } from '../../src/inspector/Inspector';
import { TABS } from '../../src/inspector/SidePanels';
import { mount } from '../mount';
import { CHARTS, sampleMatch } from './sample';

interface Args extends Omit<InspectorProps, 'match'> {
  /** The entry of the log to show, in place of the present. */
  readonly rewoundTo?: number;
}

export default {
  title: 'inspector/Inspector',
  render({ rewoundTo, ...props }) {
    const match = sampleMatch();
    if (rewoundTo !== undefined) {
      match.rewindTo(rewoundTo);
    }
    return mount(Inspector, 'stage')({ ...props, match });
  },
  args: { onClose: fn() },
  argTypes: {
    startTab: { control: 'inline-radio', options: TABS },
    startChart: { control: 'select', options: Object.keys(CHARTS) },
    rewoundTo: { control: { type: 'number', min: 0 } },
  },
} satisfies Meta<Args>;

export const Live: StoryObj<Args> = {};
export const Rewound: StoryObj<Args> = { args: { rewoundTo: 4, startTab: 'Context' } };
export const ParentChart: StoryObj<Args> = { args: { startChart: 'wheel', startTab: 'Send' } };
