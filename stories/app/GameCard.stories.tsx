import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { GameCard } from '../../src/app/GameCard';
import { GAMES } from '../../src/app/games';
import { mount } from '../mount';

type Props = ComponentProps<typeof GameCard>;

export default {
  title: 'app/GameCard',
  render: mount<Props>(GameCard),
  args: { game: GAMES[0] },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
