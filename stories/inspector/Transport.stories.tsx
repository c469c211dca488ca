import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Transport } from '../../src/inspector/Transport';
import { inPanel } from './sample';

type Props = ComponentProps<typeof Transport>;

export default {
  title: 'inspector/Transport',
  render: inPanel<Props>(Transport, 'auto'),
  args: {
    mode: 'live',
    shown: 40,
    last: 40,
    canStep: true,
    canGoBack: true,
    onPause: fn(),
    onResume: fn(),
    onStep: fn(),
    onBack: fn(),
    onForward: fn(),
    onScrub: fn(),
    onReturn: fn(),
    onPlayOn: fn(),
  },
} satisfies Meta<Props>;

export const Live: StoryObj<Props> = {};
export const Paused: StoryObj<Props> = { args: { mode: 'paused' } };
export const AtABreakpoint: StoryObj<Props> = { args: { mode: 'paused', hit: 'entering Spin' } };
export const Rewound: StoryObj<Props> = { args: { mode: 'rewound', shown: 12 } };
export const Broken: StoryObj<Props> = { args: { mode: 'broken' } };
