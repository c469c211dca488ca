import type { Meta, StoryObj } from '@storybook/html';
import { HowToPlay } from '../../src/witch/HowToPlay';
import { mount } from '../mount';

export default { title: 'witch/HowToPlay', render: mount(HowToPlay) } satisfies Meta;

export const Rules: StoryObj = {};
