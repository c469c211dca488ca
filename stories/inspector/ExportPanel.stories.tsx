import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { ExportPanel } from '../../src/inspector/ExportPanel';
import { CHART, inPanel } from './sample';

type Props = ComponentProps<typeof ExportPanel>;

export default {
  title: 'inspector/ExportPanel',
  render: inPanel<Props>(ExportPanel),
  args: { chart: CHART, onSaveRecord: fn(), onOpenRecord: fn() },
} satisfies Meta<Props>;

export const Usual: StoryObj<Props> = {};
