import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { COLOURS } from '../../../machines/islands';
import { TOOLS } from '../../../src/islands/table/tool-in-hand';
import { Toolbox } from '../../../src/islands/table/Toolbox';
import type { ToolboxProps } from '../../../src/islands/table/Toolbox';
import { mountThemed } from '../themed';

export default {
  title: 'islands/table/Toolbox',
  render: mountThemed(Toolbox),
  args: {
    tools: TOOLS,
    tool: 'city',
    colours: COLOURS.slice(0, 4),
    colour: 'blue',
    onTakeTool: fn(),
    onTakeColour: fn(),
  },
} satisfies Meta<ToolboxProps>;

export const WithShips: StoryObj<ToolboxProps> = {};
export const WithoutShips: StoryObj<ToolboxProps> = {
  args: { tools: TOOLS.filter((tool) => tool !== 'ship' && tool !== 'pirate') },
};
export const SixColours: StoryObj<ToolboxProps> = { args: { colours: COLOURS } };
