import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { MapFields } from '../../../../src/islands/editor/panels/MapFields';
import { onParchment } from '../../themed';
import { BEGUN } from '../drawings';

type Props = ComponentProps<typeof MapFields>;

export default {
  title: 'islands/editor/panels/MapFields',
  render: onParchment(MapFields, '24em'),
  args: { drawing: BEGUN, onChange: fn(), onResize: fn() },
} satisfies Meta<Props>;

export const Usual: StoryObj<Props> = {};
