import type { Meta, StoryObj } from '@storybook/html';
import { Plaque } from '../../../src/wheel/show/Plaque';
import type { PlaqueProps } from '../../../src/wheel/show/Plaque';
import { onSet } from '../scenes';

export default {
  title: 'wheel/show/Plaque',
  render: onSet(Plaque, 'fit-content'),
  args: { label: 'Each consonant', text: '$1,600' },
} satisfies Meta<PlaqueProps>;

type Story = StoryObj<PlaqueProps>;

export const FinalSpin: Story = {};
