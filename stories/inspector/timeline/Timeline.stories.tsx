import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { expect, fn } from 'storybook/test';
import { Timeline } from '../../../src/inspector/timeline/Timeline';
import { inPanel, TIMELINE, uncovered } from '../sample';

type Props = ComponentProps<typeof Timeline>;

export default {
  title: 'inspector/timeline/Timeline',
  render: inPanel<Props>((props) => <Timeline {...props} entries={TIMELINE.entries} />, '460px'),
  args: {
    parties: TIMELINE.parties,
    shown: TIMELINE.entries.at(-1)?.logIndex,
    cover: uncovered,
    onChoose: fn(),
  },
} satisfies Meta<Props>;

export const AtThePresent: StoryObj<Props> = {};
export const Rewound: StoryObj<Props> = { args: { shown: 3 } };
export const AsASequence: StoryObj<Props> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('radio', { name: 'Sequence' }));
  },
};
export const NothingFits: StoryObj<Props> = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), 'roll');
    await expect(canvas.getByText('No event fits this filter.')).toBeVisible();
  },
};
