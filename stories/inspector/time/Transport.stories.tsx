import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Transport } from '../../../src/inspector/time/Transport';
import { connectSample, inPanel, sampleMatch, uncovered } from '../sample';
import type { TransportProps } from '../../../src/inspector/time/Transport';

interface Props extends Omit<TransportProps, 'inspected'> {
  readonly isPaused?: boolean;
  readonly rewoundTo?: number;
}

export default {
  title: 'inspector/time/Transport',
  render: ({ isPaused, rewoundTo, ...props }) => {
    const match = sampleMatch();
    match[isPaused ? 'pause' : 'resume']();
    match.rewindTo(rewoundTo ?? Infinity);
    return inPanel(() => {
      const { inspected } = connectSample(match);
      return <Transport {...props} inspected={inspected} />;
    }, 'auto')({});
  },
  args: { cover: uncovered, onPlayOn: fn() },
} satisfies Meta<Props>;

export const Live: StoryObj<Props> = {};
export const Paused: StoryObj<Props> = { args: { isPaused: true } };
export const AtABreakpoint: StoryObj<Props> = { args: { isPaused: true, hit: 'entering Spin' } };
export const Rewound: StoryObj<Props> = { args: { rewoundTo: 2 } };
export const Thrown: StoryObj<Props> = { args: { ending: 'error' } };
