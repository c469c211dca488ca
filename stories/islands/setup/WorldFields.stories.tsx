import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { WorldFields } from '../../../src/islands/setup/WorldFields';
import type { WorldFieldsProps } from '../../../src/islands/setup/WorldFields';
import { onParchment } from '../themed';

export default {
  title: 'islands/setup/WorldFields',
  render: onParchment(WorldFields),
  args: { world: { islands: 5, size: 7, fog: 20 }, onChange: fn() },
} satisfies Meta<WorldFieldsProps>;

export const Usual: StoryObj<WorldFieldsProps> = {};
