import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { expect } from 'storybook/test';
import { SendPanel } from '../../../src/inspector/send/SendPanel';
import { inPanel, uncovered } from '../sample';

type Props = ComponentProps<typeof SendPanel>;

export default {
  title: 'inspector/send/SendPanel',
  render: inPanel<Props>(SendPanel),
  args: {
    moves: [{ type: 'SPIN', speed: 9 }, { type: 'SOLVE' }],
    whyNone: 'No move is legal now.',
    cover: uncovered,
    onSend: () => 'This story has no game.',
  },
} satisfies Meta<Props>;

export const Few: StoryObj<Props> = {};
export const Many: StoryObj<Props> = {
  args: { moves: Array.from({ length: 54 }, (_, at) => ({ type: 'PLACE', at })) },
};
export const None: StoryObj<Props> = { args: { moves: [] } };
export const Refused: StoryObj<Props> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'SOLVE' }));
    await expect(canvas.getByRole('status')).toHaveTextContent('Refused: This story has no game.');
  },
};
