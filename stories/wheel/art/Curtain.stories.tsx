import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { GESTURES } from '../../../src/wheel/art/HostFigure';
import { Curtain } from '../../../src/wheel/art/Curtain';
import type { CurtainProps } from '../../../src/wheel/art/Curtain';
import { Logo } from '../../../src/wheel/art/Logo';
import { onSet } from '../scenes';

function WithLogo(props: CurtainProps): JSX.Element {
  return (
    <Curtain {...props}>
      <Logo />
    </Curtain>
  );
}

export default {
  title: 'wheel/art/Curtain',
  render: onSet(WithLogo),
  args: { gesture: 'talk', hasConfetti: false },
  argTypes: { gesture: { control: 'inline-radio', options: GESTURES } },
} satisfies Meta<CurtainProps>;

type Story = StoryObj<CurtainProps>;

export const Celebrating: Story = { args: { gesture: 'cheer', hasConfetti: true } };
