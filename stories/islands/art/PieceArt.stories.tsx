import type { Meta, StoryObj } from '@storybook/html';
import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { COLOURS, PIECE_KINDS } from '../../../machines/islands';
import { PieceArt, PieceIcon } from '../../../src/islands/art/PieceArt';
import type { PieceArtProps } from '../../../src/islands/art/PieceArt';
import { mount } from '../../mount';
import { sideBySide } from '../../side-by-side';
import { onParchment } from '../themed';
import { onSea } from './swatch';

const Swatch = onSea(PieceArt, 48, 1.2);

function Supply(props: PieceArtProps): JSX.Element {
  return (
    <div style={{ display: 'flex', gap: '0.3em' }}>
      <For each={PIECE_KINDS}>{(kind) => <Swatch {...props} kind={kind} />}</For>
    </div>
  );
}

export default {
  title: 'islands/art/PieceArt',
  render: mount(Swatch),
  args: { kind: 'ship', colour: 'red', angle: 0 },
  argTypes: {
    kind: { control: 'inline-radio', options: PIECE_KINDS },
    colour: { control: 'inline-radio', options: COLOURS },
    angle: { control: { type: 'range', min: 0, max: 180, step: 60 } },
  },
} satisfies Meta<PieceArtProps>;

type Story = StoryObj<PieceArtProps>;

export const OnePiece: Story = {};
export const EveryPiece: Story = {
  render: mount(sideBySide(Supply, COLOURS, (colour) => ({ colour }))),
};
export const Icons: Story = {
  render: onParchment(sideBySide(PieceIcon, PIECE_KINDS, (kind) => ({ kind, size: '4em' }))),
};
