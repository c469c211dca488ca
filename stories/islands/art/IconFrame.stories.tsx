import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps, JSX } from 'solid-js';
import { IconFrame } from '../../../src/islands/art/IconFrame';
import { RobberArt } from '../../../src/islands/art/Villains';
import { onParchment } from '../themed';

type Props = ComponentProps<typeof IconFrame>;

function Framed(props: Props): JSX.Element {
  return (
    <IconFrame {...props}>
      <RobberArt />
    </IconFrame>
  );
}

export default {
  title: 'islands/art/IconFrame',
  render: onParchment(Framed, '10em'),
  args: { reach: 46, size: '8em' },
  argTypes: { reach: { control: { type: 'range', min: 20, max: 100, step: 1 } } },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const RoundTheRobber: Story = {};
