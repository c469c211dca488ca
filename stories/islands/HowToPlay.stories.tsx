import type { Meta, StoryObj } from '@storybook/html';
import { HowToPlay } from '../../src/islands/HowToPlay';
import { mount } from '../mount';

export default {
  title: 'islands/HowToPlay',
  render: mount(HowToPlay),
} satisfies Meta;

export const Rules: StoryObj = {};
