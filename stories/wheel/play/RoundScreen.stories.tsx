import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { READ_ONLY } from '../../../machines/kit';
import { sampleShow } from '../../../machines/wheel';
import { RoundScreen } from '../../../src/wheel/play/RoundScreen';
import type { RoundScreenProps } from '../../../src/wheel/play/RoundScreen';
import { CALLED, onSet, sceneAfter, SIX_SEATS, SPUN } from '../scenes';

export default {
  title: 'wheel/play/RoundScreen',
  render: onSet(RoundScreen),
  args: {
    scene: sceneAfter(CALLED),
    progress: 1,
    isMotionReduced: false,
    isHighContrast: false,
    whyNot: () => undefined,
    onMove: fn(),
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
export const ReadOnly: Story = { args: { whyReadOnly: READ_ONLY, whyNot: () => READ_ONLY } };

export const Watching: Story = { args: { isWatching: true, onNewGame: undefined } };
