import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { GESTURES } from '../../../src/wheel/hosts/HostFigure';
import { Curtain } from '../../../src/wheel/screens/Curtain';
import type { CurtainProps } from '../../../src/wheel/screens/Curtain';
import { Logo } from '../../../src/wheel/studio/Logo';
import { onSet } from '../scenes';

function WithLogo(props: CurtainProps): JSX.Element {
  return (
    <Curtain {...props}>
      <Logo />
    </Curtain>
  );
}

export default {
  title: 'wheel/screens/Curtain',
  render: onSet(WithLogo),
  args: { gesture: 'talk', hasConfetti: false },
  argTypes: { gesture: { control: 'inline-radio', options: GESTURES } },
} satisfies Meta<CurtainProps>;

type Story = StoryObj<CurtainProps>;

export const Celebrating: Story = { args: { gesture: 'cheer', hasConfetti: true } };
