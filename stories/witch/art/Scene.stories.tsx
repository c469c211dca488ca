import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { sampleSetup } from '../../../machines/witch';
import { Scene } from '../../../src/witch/art/Scene';
import type { SceneProps } from '../../../src/witch/art/Scene';
import { themeFileUrl } from '../../../src/witch/content/theme-files';
import { mount } from '../../mount';

const { theme } = sampleSetup;

function WithTitle(props: SceneProps): JSX.Element {
  return (
    <Scene {...props}>
      <h2 style={{ position: 'relative', font: '4em var(--font-display)' }}>{theme.title}</h2>
    </Scene>
  );
}

export default {
  title: 'witch/art/Scene',
  render: mount(WithTitle, 'stage'),
  args: { colours: theme.colours, lettering: 'spooky' },
} satisfies Meta<SceneProps>;

type Story = StoryObj<SceneProps>;

export const WithBackdrop: Story = {
  args: { backdropUrl: themeFileUrl(theme.id, 'art/backdrop.svg') },
};
export const ColoursOnly: Story = {
  args: { colours: { ...theme.colours, board: '#14532d' }, lettering: undefined },
};
