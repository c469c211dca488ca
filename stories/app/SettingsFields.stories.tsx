import type { Meta, StoryObj } from '@storybook/html';
import { SettingsFields } from '../../src/app/SettingsFields';
import { mount } from '../mount';

export default { title: 'app/SettingsFields', render: mount(SettingsFields) } satisfies Meta;

export const Default: StoryObj = {};
