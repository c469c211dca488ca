import type { Meta, StoryObj } from '@storybook/html';
import { Studio } from '../../../src/wheel/art/Studio';
import { mount } from '../../mount';

export default { title: 'wheel/art/Studio', render: mount(Studio, 'stage') } satisfies Meta;

export const Plain: StoryObj = {};
