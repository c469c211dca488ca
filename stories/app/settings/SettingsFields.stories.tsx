import type { Meta, StoryObj } from '@storybook/html';
import { SettingsFields } from '../../../src/app/settings/SettingsFields';
import { mount } from '../../mount';

export default {
  title: 'app/settings/SettingsFields',
  render: mount(() => (
    <div style={{ display: 'grid', gap: '1rem', 'max-width': '26rem' }}>
      <SettingsFields />
    </div>
  )),
} satisfies Meta;

export const Default: StoryObj = {};
