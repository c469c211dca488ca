import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { CreditsDialog } from '../../../src/app/home/CreditsDialog';
import { mount } from '../../mount';

type Props = ComponentProps<typeof CreditsDialog>;

export default {
  title: 'app/home/CreditsDialog',
  render: mount<Props>(CreditsDialog),
  args: { onClose: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
