import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps, JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { EmbeddedGame } from '../../../src/witch/embed/EmbeddedGame';
import { mount } from '../../mount';
import { answerFetch } from '../../network';

type Props = ComponentProps<typeof EmbeddedGame>;

/** The box that the embedding class gives the game. */
function InHostPage(props: Props): JSX.Element {
  return (
    <div style={{ width: '950px', height: '714px', margin: 'auto' }}>
      <EmbeddedGame {...props} />
    </div>
  );
}

export default {
  title: 'witch/embed/EmbeddedGame',
  render: mount(InHostPage),
  args: { onScore: fn() },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Playing: Story = {};
export const Loading: Story = { beforeEach: answerFetch('gameConfig.json', 'never') };
export const ThemeMissing: Story = { beforeEach: answerFetch('gameConfig.json', 'missing') };
