import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Inspector } from '../../src/inspector/Inspector';
import { mount } from '../mount';
import { sampleMatch } from './sample';

type Props = ComponentProps<typeof Inspector>;

export default {
  title: 'inspector/Inspector',
  render: mount<Props>((props) => <Inspector {...props} match={sampleMatch()} />, 'stage'),
  args: { onClose: fn() },
} satisfies Meta<Props>;

export const Timeline: StoryObj<Props> = {};
export const Context: StoryObj<Props> = { args: { startTab: 'Context' } };
export const Send: StoryObj<Props> = { args: { startTab: 'Send' } };
export const ParentChart: StoryObj<Props> = { args: { startChart: 'wheel' } };
