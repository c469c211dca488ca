import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { onParchment } from '../themed';
import { EventIcon } from '../../../src/islands/feedback/EventIcon';

type Props = ComponentProps<typeof EventIcon>;

export default {
  title: 'islands/feedback/EventIcon',
  render: onParchment(
    (props: Props) => (
      <span>
        <EventIcon {...props} /> {props.event.type}
      </span>
    ),
    '12em',
  ),
  args: { event: { type: 'built', kind: 'city', at: 0, seat: 1 } },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Built: Story = {};
export const Played: Story = { args: { event: { type: 'played', card: 'knight', seat: 0 } } };
export const Robber: Story = { args: { event: { type: 'robberMoved', hex: 0, seat: 0 } } };
export const Stole: Story = { args: { event: { type: 'stole', from: 1, seat: 0 } } };
