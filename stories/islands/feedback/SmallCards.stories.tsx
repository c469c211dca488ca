import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { cardsOf, cardsText } from '../../../machines/islands';
import { onParchment } from '../themed';
import { SmallCards } from '../../../src/islands/feedback/SmallCards';

type Props = ComponentProps<typeof SmallCards>;

export default {
  title: 'islands/feedback/SmallCards',
  render: onParchment((props: Props) => (
    <span>
      <SmallCards {...props} /> {cardsText(props.cards)}
    </span>
  )),
  args: { cards: { wood: 2, brick: 1, sheep: 0, wheat: 1, ore: 12 } },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Several: Story = {};
export const One: Story = { args: { cards: cardsOf('sheep') } };
