import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ReplayBar } from '../../../src/app/replay/ReplayBar';
import { mount } from '../../mount';

type Props = ComponentProps<typeof ReplayBar>;

export default {
  title: 'app/replay/ReplayBar',
  render: mount<Props>(ReplayBar),
  args: {
    state: 'playing',
    move: 18,
    moveCount: 64,
    speed: 1,
    onPlay: fn(),
    onPause: fn(),
    onSeek: fn(),
    onSpeed: fn(),
    onClose: fn(),
  },
  argTypes: { state: { control: 'inline-radio', options: ['playing', 'paused', 'ended'] } },
} satisfies Meta<Props>;

export const Playing: StoryObj<Props> = {};
export const Paused: StoryObj<Props> = { args: { state: 'paused' } };
export const Ended: StoryObj<Props> = { args: { state: 'ended', move: 64 } };
export const AfterAClickOnTheGame: StoryObj<Props> = {
  args: { refusal: 'This is a replay. Close it to play.' },
};
