import type { Meta, StoryObj } from '@storybook/html';
import { GameRoute } from '../../../src/app/routing/GameRoute';
import type { GameRouteProps } from '../../../src/app/routing/GameRoute';
import { entry } from '../../../src/witch/entry';
import { mount } from '../../mount';
import { forEver } from '../sample';

export default {
  title: 'app/routing/GameRoute',
  render: mount(GameRoute, 'stage'),
  args: { entry, query: new URLSearchParams('seed=1') },
  argTypes: { query: { control: false } },
} satisfies Meta<GameRouteProps>;

type Story = StoryObj<GameRouteProps>;

const offline = (): Promise<never> => Promise.reject(new Error('Failed to fetch the module.'));

export const Loaded: Story = {};
export const Loading: Story = { args: { entry: { ...entry, load: forEver } } };
export const CodeNotFetched: Story = { args: { entry: { ...entry, load: offline } } };
