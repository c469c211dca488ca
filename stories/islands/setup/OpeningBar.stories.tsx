import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { OpeningBar } from '../../../src/islands/setup/OpeningBar';
import { createTurn } from '../play/sample';
import { mountThemed } from '../themed';

function BeforeAnyMove(): JSX.Element {
  const screen = createTurn('action');
  return <OpeningBar {...screen} view={{ ...screen.view, moveCount: 0 }} onRefused={fn()} />;
}

export default {
  title: 'islands/setup/OpeningBar',
  render: mountThemed(BeforeAnyMove, { width: '26em' }),
} satisfies Meta;

export const BeforeTheFirstPiece: StoryObj = {};
