import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Actors } from '../../../src/inspector/actors/Actors';
import { CHARTS, inPanel, sampleMatch } from '../sample';

type Props = ComponentProps<typeof Actors>;

export default {
  title: 'inspector/actors/Actors',
  render: inPanel<Props>(Actors, 'auto'),
  args: {
    charts: CHARTS,
    snapshot: sampleMatch().snapshot(),
    shownChart: 'wheel-round',
    shownActor: sampleMatch().snapshot().children[0]?.id,
    isFollowing: true,
    onPick: fn(),
    onFollow: fn(),
  },
} satisfies Meta<Props>;

export const Running: StoryObj<Props> = {};
export const BeforeTheChildStarts: StoryObj<Props> = {
  args: { snapshot: sampleMatch().log()[0]?.snapshot, shownChart: 'wheel', shownActor: 'wheel' },
};
