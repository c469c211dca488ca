import type { Meta, StoryObj } from '@storybook/html';
import { Scoreboard } from '../../../src/witch/play/Scoreboard';
import type { ScoreboardProps } from '../../../src/witch/play/Scoreboard';
import { inScene } from '../sample';

export default {
  title: 'witch/play/Scoreboard',
  render: inScene(Scoreboard, '356px'),
  args: {
    names: ['Player 1', 'Player 2', 'Player 3', 'Player 4'],
    scores: [240],
    seat: 0,
    gain: 100,
  },
} satisfies Meta<ScoreboardProps>;

type Story = StoryObj<ScoreboardProps>;

export const Alone: Story = {};
export const FourPlayers: Story = { args: { scores: [240, 115, 0, 360], seat: 1, gain: -5 } };
