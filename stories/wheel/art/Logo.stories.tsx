import type { Meta, StoryObj } from '@storybook/html';
import { Logo } from '../../../src/wheel/art/Logo';
import { mount } from '../../mount';

export default { title: 'wheel/art/Logo', render: mount(Logo, 'stage') } satisfies Meta;

export const Plain: StoryObj = {};
