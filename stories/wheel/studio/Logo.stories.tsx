import type { Meta, StoryObj } from '@storybook/html';
import { Logo } from '../../../src/wheel/studio/Logo';
import { mount } from '../../mount';

export default { title: 'wheel/studio/Logo', render: mount(Logo, 'stage') } satisfies Meta;

export const Plain: StoryObj = {};
