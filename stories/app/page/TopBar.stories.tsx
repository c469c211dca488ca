import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { expect } from 'storybook/test';
import { TopBar } from '../../../src/app/page/TopBar';
import { mount } from '../../mount';

type Props = ComponentProps<typeof TopBar>;

export default {
  title: 'app/page/TopBar',
  render: mount<Props>(TopBar, 'stage'),
  args: { title: 'Fog Islands' },
} satisfies Meta<Props>;

export const InAGame: StoryObj<Props> = {};
export const AtHome: StoryObj<Props> = { args: { title: undefined } };
export const SettingsOpen: StoryObj<Props> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Settings' }));
    await expect(canvas.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  },
};
