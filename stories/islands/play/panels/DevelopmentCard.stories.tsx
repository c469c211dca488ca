import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { mountThemed } from '../../themed';
import { DevelopmentCard } from '../../../../src/islands/play/panels/DevelopmentCard';

type Props = ComponentProps<typeof DevelopmentCard>;

export default {
  title: 'islands/play/panels/DevelopmentCard',
  render: mountThemed((props: Props) => (
    <div style={{ display: 'grid' }}>
      <DevelopmentCard {...props} />
    </div>
  )),
  args: { card: 'knight', count: 2, hasShips: true, onPlay: fn(), onRefused: fn() },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Playable: Story = {};
export const JustBought: Story = {
  args: { card: 'monopoly', count: 1, whyNot: 'It was bought in this turn.' },
};
