import type { Meta, StoryObj } from '@storybook/html';
import { PirateArt, RobberArt } from '../../../src/islands/art/Villains';
import { mount } from '../../mount';
import { onSea } from './swatch';

export default {
  title: 'islands/art/Villains',
  render: mount(onSea(RobberArt, 55, 3)),
} satisfies Meta;

export const Robber: StoryObj = {};
export const Pirate: StoryObj = { render: mount(onSea(PirateArt, 55, 3)) };
