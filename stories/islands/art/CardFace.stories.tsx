import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { onParchment } from '../themed';
import { DEVELOPMENTS } from '../../../machines/islands';
import { CardFace } from '../../../src/islands/art/CardFace';

type Props = ComponentProps<typeof CardFace>;

export default {
  title: 'islands/art/CardFace',
  render: onParchment(
    (props: Props) => (
      <span style={{ 'font-size': '10em' }} role="img" aria-label={props.card}>
        <CardFace {...props} />
      </span>
    ),
    '10em',
  ),
  args: { card: 'knight' },
  argTypes: { card: { control: 'inline-radio', options: DEVELOPMENTS } },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Knight: Story = {};
export const Point: Story = { args: { card: 'point' } };
export const RoadBuilding: Story = { args: { card: 'roadBuilding' } };
export const YearOfPlenty: Story = { args: { card: 'yearOfPlenty' } };
export const Monopoly: Story = { args: { card: 'monopoly' } };
