import type { Meta, StoryObj } from '@storybook/html';
import LessonPage from '../../src/lesson/page';
import { mount } from '../mount';

export default { title: 'lesson/page', render: mount(LessonPage, 'stage') } satisfies Meta;

export const AtTheModelTest: StoryObj = { args: { part: 'testing' } };
