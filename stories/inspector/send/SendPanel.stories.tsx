import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { SendPanel } from '../../../src/inspector/send/SendPanel';
import { connectSample, inPanel, uncovered } from '../sample';

type Props = ComponentProps<typeof SendPanel>;

export default {
  title: 'inspector/send/SendPanel',
  render: inPanel<Props>((props) => {
    const { sending } = connectSample();
    return <SendPanel {...props} sending={sending} />;
  }),
  args: {
    whyNone: 'No move is legal now.',
    cover: uncovered,
    composing: null,
    onSent: fn(),
    onCancel: fn(),
  },
} satisfies Meta<Props>;

export const LegalMoves: StoryObj<Props> = {};
export const Composing: StoryObj<Props> = { args: { composing: 'ANSWER' } };
