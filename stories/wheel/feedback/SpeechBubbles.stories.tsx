import type { Meta, StoryObj } from '@storybook/html';
import { SpeechBubbles } from '../../../src/wheel/feedback/SpeechBubbles';
import type { SpeechBubblesProps } from '../../../src/wheel/feedback/SpeechBubbles';
import { CALLED, onSet, sceneAfter } from '../scenes';

export default {
  title: 'wheel/feedback/SpeechBubbles',
  render: onSet(SpeechBubbles, '20em'),
  args: { remarks: sceneAfter(CALLED).remarks },
} satisfies Meta<SpeechBubblesProps>;

type Story = StoryObj<SpeechBubblesProps>;

export const Hosts: Story = {};
export const ABot: Story = {
  args: {
    remarks: [{ id: '1', voice: 'player', speaker: 'Maple', seat: 1, text: 'How about R?' }],
  },
};
