import type { Meta, StoryObj } from '@storybook/html';
import { Tallies } from '../../../src/app/records/Tallies';
import type { TalliesProps } from '../../../src/app/records/Tallies';
import { mount } from '../../mount';
import { HISTORY } from './history';

export default {
  title: 'app/records/Tallies',
  render: mount(Tallies),
  args: { games: HISTORY },
} satisfies Meta<TalliesProps>;

export const Default: StoryObj<TalliesProps> = {};
export const Empty: StoryObj<TalliesProps> = { args: { games: [] } };
