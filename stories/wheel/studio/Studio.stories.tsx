import type { Meta, StoryObj } from '@storybook/html';
import { Studio } from '../../../src/wheel/studio/Studio';
import { mount } from '../../mount';

export default { title: 'wheel/studio/Studio', render: mount(Studio, 'stage') } satisfies Meta;

export const Plain: StoryObj = {};
