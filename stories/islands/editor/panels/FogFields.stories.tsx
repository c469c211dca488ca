import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { FogFields } from '../../../../src/islands/editor/panels/FogFields';
import { onParchment } from '../../themed';
import { BEGUN } from '../drawings';

type Props = ComponentProps<typeof FogFields>;

export default {
  title: 'islands/editor/panels/FogFields',
  render: onParchment(FogFields, '26em'),
  args: { drawing: BEGUN, onChange: fn() },
} satisfies Meta<Props>;

export const Following: StoryObj<Props> = {};
