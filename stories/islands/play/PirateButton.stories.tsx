import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { PirateButton } from '../../../src/islands/play/PirateButton';
import { mountThemed } from '../themed';

type Props = ComponentProps<typeof PirateButton>;

export default {
  title: 'islands/play/PirateButton',
  render: mountThemed(PirateButton),
  args: { onClick: fn() },
} satisfies Meta<Props>;

export const AtSea: StoryObj<Props> = {};
