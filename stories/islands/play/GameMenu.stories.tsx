import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { createActions } from '../../../src/islands/play/actions';
import { GameMenu } from '../../../src/islands/play/GameMenu';
import { createTips } from '../../../src/islands/play/learning/tips';
import { mountThemed } from '../themed';
import { createTurn } from './sample';

function InAGame(): JSX.Element {
  const screen = createTurn('action');
  const [actions, tips] = [createActions(screen), createTips(screen)];
  return <GameMenu {...screen} actions={actions} tips={tips} />;
}

export default { title: 'islands/play/GameMenu', render: mountThemed(InAGame) } satisfies Meta;

export const InATurn: StoryObj = {};
