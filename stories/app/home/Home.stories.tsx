import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Home } from '../../../src/app/home/Home';
import { GAMES } from '../../../src/app/routing/games';
import { mount } from '../../mount';

type Props = ComponentProps<typeof Home>;

export default {
  title: 'app/home/Home',
  render: mount<Props>(Home, 'stage'),
  args: { games: GAMES },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
