import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { GIFT_KINDS } from '../../../machines/islands';
import { FlagArt, GiftArt, TotemArt } from '../../../src/islands/art/RuleArt';
import { mount } from '../../mount';
import { sideBySide } from '../../side-by-side';
import { onSea } from './swatch';

export default {
  title: 'islands/art/RuleArt',
  render: mount(sideBySide(onSea(GiftArt, 45), GIFT_KINDS, (gift) => ({ gift }))),
} satisfies Meta<ComponentProps<typeof GiftArt>>;

export const Gifts: StoryObj = {};
export const Totem: StoryObj = { render: mount(onSea(TotemArt, 55, 3)) };
export const Flag: StoryObj<{ points: number }> = {
  render: mount(onSea(FlagArt, 55, 3)),
  args: { points: 2 },
};
