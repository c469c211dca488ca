import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { sampleSetup } from '../../machines/witch';
import { Frame } from '../../src/witch/Frame';
import type { FrameProps } from '../../src/witch/Frame';
import { themeFileUrl } from '../../src/witch/theme-files';
import { inScene } from './sample';

const { theme } = sampleSetup;

const SLOT =
  'display: grid; place-items: center; height: 100%; padding: 0.5em 1em; border: 2px dashed var(--line); background: var(--surface)';

const slot = (name: string): JSX.Element => <div style={SLOT}>{name}</div>;

/** Each part's place, with the name of its prop. */
function Outline(props: FrameProps): JSX.Element {
  return (
    <Frame
      {...props}
      themes={slot('themes')}
      levels={slot('levels')}
      players={slot('players')}
      progress={slot('progress')}
      status={slot('status')}
      scores={slot('scores')}
      board={slot('board')}
      names={slot('names')}
    />
  );
}

export default {
  title: 'witch/Frame',
  render: inScene(Outline),
  args: { title: theme.title, bannerUrl: themeFileUrl(theme.id, 'art/banner.svg'), isInert: false },
} satisfies Meta<FrameProps>;

type Story = StoryObj<FrameProps>;

export const Layout: Story = {};
export const LongTitle: Story = {
  args: { title: 'Who’s That Teacher at Hillside School?', bannerUrl: undefined },
};
