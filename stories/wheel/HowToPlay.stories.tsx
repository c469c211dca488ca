import type { Meta, StoryObj } from '@storybook/html';
import { HowToPlay } from '../../src/wheel/HowToPlay';
import { mount } from '../mount';

export default {
  title: 'wheel/HowToPlay',
  render: mount(HowToPlay),
} satisfies Meta;

export const Rules: StoryObj = {};
