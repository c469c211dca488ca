import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { sampleSetup } from '../../../machines/witch';
import { Frame } from '../../../src/witch/play/Frame';
import type { FrameProps } from '../../../src/witch/play/Frame';
import { themeFileUrl } from '../../../src/witch/content/theme-files';
import { inScene } from '../sample';

const { theme } = sampleSetup;

const PLACEHOLDER =
  'display: grid; place-items: center; height: 100%; padding: 0.5em 1em; border: 2px dashed var(--line); background: var(--surface)';

const placeholder = (name: string): JSX.Element => <div style={PLACEHOLDER}>{name}</div>;

/** Each part's place, with the name of its prop. */
function Outline(props: FrameProps): JSX.Element {
  return (
    <Frame
      {...props}
      themes={placeholder('themes')}
      levels={placeholder('levels')}
      players={placeholder('players')}
      progress={placeholder('progress')}
      status={placeholder('status')}
      scores={placeholder('scores')}
      board={placeholder('board')}
      names={placeholder('names')}
    />
  );
}

export default {
  title: 'witch/play/Frame',
  render: inScene(Outline),
  args: { title: theme.title, bannerUrl: themeFileUrl(theme.id, 'art/banner.svg'), isInert: false },
} satisfies Meta<FrameProps>;

type Story = StoryObj<FrameProps>;

export const Layout: Story = {};
export const LongTitle: Story = {
  args: { title: 'Who’s That Teacher at Hillside School?', bannerUrl: undefined },
};
