import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { TrialPanel } from '../../../../src/islands/editor/panels/TrialPanel';
import { onParchment } from '../../themed';

type Props = ComponentProps<typeof TrialPanel>;

const trial = {
  isPlaying: false,
  games: [],
  batch: 30,
  wanted: 0,
  cause: null,
  start: fn(),
  cancel: fn(),
};
const games = Array.from({ length: 30 }, (_, game) => ({
  winner: game % 2 === 0 ? 0 : game % 4,
  rounds: 15 + (game % 9),
}));

export default {
  title: 'islands/editor/panels/TrialPanel',
  render: onParchment(TrialPanel, '24em'),
  args: { trial, players: 4, onRefused: fn() },
} satisfies Meta<Props>;

export const Untried: StoryObj<Props> = {};
export const Playing: StoryObj<Props> = {
  args: { trial: { ...trial, isPlaying: true, games: games.slice(0, 9), wanted: 30 } },
};
export const Unfair: StoryObj<Props> = { args: { trial: { ...trial, games } } };
export const Failed: StoryObj<Props> = {
  args: { trial: { ...trial, cause: 'its worker could not be started' } },
};
