import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleShow } from '../../../machines/wheel';
import { RoundScreen } from '../../../src/wheel/screens/RoundScreen';
import type { RoundScreenProps } from '../../../src/wheel/screens/RoundScreen';
import { press } from '../../press';
import { CALLED, onSet, sceneAfter, SIX_SEATS, SPUN } from '../scenes';

export default {
  title: 'wheel/screens/RoundScreen',
  render: onSet(RoundScreen),
  args: {
    scene: sceneAfter(CALLED),
    progress: 1,
    isMotionReduced: false,
    isHighContrast: false,
    whyNot: () => undefined,
    onMove: fn(),
    onRefused: fn(),
    onSkip: fn(),
    onPeg: fn(),
    onNewGame: fn(),
  },
} satisfies Meta<RoundScreenProps>;

type Story = StoryObj<RoundScreenProps>;

export const YourTurn: Story = {};
export const CallingAConsonant: Story = {
  args: { scene: sceneAfter(SPUN), whyNot: () => 'Call a consonant first.' },
};
export const TossUp: Story = { args: { scene: sceneAfter([{ type: 'START' }], sampleShow) } };
export const SixSeats: Story = { args: { scene: sceneAfter(CALLED, SIX_SEATS) } };
export const Leaving: Story = { ...TossUp, play: press('New game') };
