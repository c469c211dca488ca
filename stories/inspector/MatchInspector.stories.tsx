import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { MatchInspector } from '../../src/inspector/MatchInspector';
import type { MatchInspectorProps } from '../../src/inspector/MatchInspector';
import { mount } from '../mount';
import { sampleMatch } from './sample';

interface Props extends Omit<MatchInspectorProps, 'match'> {
  readonly rewoundTo?: number;
}

export default {
  title: 'inspector/MatchInspector',
  render: ({ rewoundTo, ...props }) => {
    const match = sampleMatch();
    match.rewindTo(rewoundTo ?? Infinity);
    return mount(MatchInspector, 'stage')({ ...props, match });
  },
  args: { seat: 0, onClose: fn() },
} satisfies Meta<Props>;

export const Live: StoryObj<Props> = {};
export const Rewound: StoryObj<Props> = { args: { rewoundTo: 4, startPanel: 'Context' } };
export const ParentChart: StoryObj<Props> = { args: { subject: 'wheel', startPanel: 'Send' } };
