import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { OvertakenDialog } from '../../../src/app/hosting/OvertakenDialog';
import { mount } from '../../mount';

type Props = ComponentProps<typeof OvertakenDialog>;

export default {
  title: 'app/hosting/OvertakenDialog',
  render: mount<Props>(OvertakenDialog, 'stage'),
  args: { onTakeTheirs: fn(), onKeepOurs: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
