import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ChartTools } from '../../../src/inspector/chart/ChartTools';
import type { ChartToolsProps } from '../../../src/inspector/chart/ChartTools';
import { inPanel } from '../sample';

export default {
  title: 'inspector/chart/ChartTools',
  render: inPanel(ChartTools, 'auto'),
  args: { isFollowing: true, onZoomIn: fn(), onZoomOut: fn(), onFit: fn(), onToggleFollow: fn() },
} satisfies Meta<ChartToolsProps>;

export const Following: StoryObj<ChartToolsProps> = {};
export const MovedByHand: StoryObj<ChartToolsProps> = { args: { isFollowing: false } };
