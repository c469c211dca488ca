import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Arrival } from '../../src/room/Arrival';
import type { ArrivalProps } from '../../src/room/Arrival';
import { mount } from '../mount';
import { CODE } from './sample';

export default {
  title: 'room/Arrival',
  render: mount(Arrival, 'stage'),
  args: { code: CODE, step: 'naming', refusal: null, name: '', onJoin: fn(), onRetry: fn() },
} satisfies Meta<ArrivalProps>;

type Story = StoryObj<ArrivalProps>;

export const Naming: Story = {};
export const NameRefused: Story = { args: { refusal: { code: 'needsName' } } };
export const Joining: Story = { args: { step: 'joining' } };
export const TryingAgain: Story = { args: { step: 'joining', refusal: { code: 'unreachable' } } };
export const Locked: Story = { args: { step: 'refused', refusal: { code: 'locked' } } };
export const Removed: Story = { args: { step: 'refused', refusal: { code: 'removed' } } };
export const Closed: Story = { args: { step: 'refused', refusal: { code: 'closed' } } };
