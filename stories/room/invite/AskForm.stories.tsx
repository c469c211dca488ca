import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { AskForm } from '../../../src/room/invite/AskForm';
import type { AskFormProps } from '../../../src/room/invite/AskForm';
import { mount } from '../../mount';

export default {
  title: 'room/invite/AskForm',
  render: mount<AskFormProps>((props) => (
    <div style={{ 'max-width': '26rem' }}>
      <AskForm {...props} />
    </div>
  )),
  args: { label: 'Your name', action: 'Join', onAnswer: fn() },
} satisfies Meta<AskFormProps>;

type Story = StoryObj<AskFormProps>;

export const Empty: Story = {};
export const Busy: Story = { args: { initial: 'Ada', isBusy: true } };
export const WithAProblem: Story = { args: { problem: 'Give a name to join.' } };
