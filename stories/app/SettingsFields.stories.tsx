import type { Meta, StoryObj } from '@storybook/html';
import { SettingsFields } from '../../src/app/SettingsFields';
import { mount } from '../mount';

export default {
  title: 'app/SettingsFields',
  render: mount(() => (
    <div style={{ display: 'grid', gap: '1rem', 'max-width': '26rem' }}>
      <SettingsFields />
    </div>
  )),
} satisfies Meta;

export const Default: StoryObj = {};
