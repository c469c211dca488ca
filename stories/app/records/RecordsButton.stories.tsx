import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { RecordsButton } from '../../../src/app/records/RecordsButton';
import { mount } from '../../mount';

type Props = ComponentProps<typeof RecordsButton>;

export default {
  title: 'app/records/RecordsButton',
  render: mount<Props>(RecordsButton),
  args: { onClose: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
