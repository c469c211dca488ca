import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps, JSX } from 'solid-js';
import { TERRAINS } from '../../../machines/islands';
import { FogArt, HexArt, Shore } from '../../../src/islands/art/HexArt';
import { mount } from '../../mount';
import { sideBySide } from '../../side-by-side';
import { onSea } from './swatch';

type Props = ComponentProps<typeof HexArt>;

function Coast(props: Props): JSX.Element {
  return (
    <>
      <Shore />
      <HexArt {...props} />
    </>
  );
}

export default {
  title: 'islands/art/HexArt',
  render: mount(onSea(Coast, 140)),
  args: { terrain: 'wood', variant: 0 },
  argTypes: {
    terrain: { control: 'select', options: TERRAINS },
    variant: { control: { type: 'range', min: 0, max: 2, step: 1 } },
  },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const OnItsShore: Story = {};
export const EveryTerrain: Story = {
  render: mount(sideBySide(onSea(HexArt, 110, 1.1), TERRAINS, (terrain) => ({ terrain }))),
};
export const Fog: Story = {
  render: mount(sideBySide(onSea<Props>(FogArt, 130, 1.1), [0, 1, 2], (variant) => ({ variant }))),
};
