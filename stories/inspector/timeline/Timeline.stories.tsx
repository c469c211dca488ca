import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Timeline } from '../../../src/inspector/timeline/Timeline';
import { inPanel, TIMELINE, uncovered } from '../sample';

type Props = ComponentProps<typeof Timeline>;

export default {
  title: 'inspector/timeline/Timeline',
  render: inPanel<Props>((props) => <Timeline {...props} entries={TIMELINE.entries} />, '460px'),
  args: {
    parties: TIMELINE.parties,
    shown: TIMELINE.entries.at(-1)?.moment,
    cover: uncovered,
    onChoose: fn(),
  },
} satisfies Meta<Props>;

export const AtThePresent: StoryObj<Props> = {};
export const Rewound: StoryObj<Props> = { args: { shown: 3 } };
