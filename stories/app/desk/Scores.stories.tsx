import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Scores } from '../../../src/app/desk/Scores';
import type { ScoresProps } from '../../../src/app/desk/Scores';
import { mount } from '../../mount';
import { deskView } from './sample';

export default {
  title: 'app/desk/Scores',
  render: mount(Scores),
  args: { view: deskView(), onAct: fn() },
} satisfies Meta<ScoresProps>;

type Story = StoryObj<ScoresProps>;

export const ThreeTeams: Story = {};
