import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps, JSX } from 'solid-js';
import { boundsOf } from '../../../src/islands/board/board-layout';
import { Terrain } from '../../../src/islands/board/Terrain';
import { mountThemed } from '../themed';
import { EXPLORED } from './scenes';

type Props = ComponentProps<typeof Terrain>;

function Chart(props: Props): JSX.Element {
  const viewBox = (): string => {
    const { x, y, width, height } = boundsOf(props.scene);
    return `${x} ${y} ${width} ${height}`;
  };
  return (
    <svg viewBox={viewBox()} width="100%" height="100%" aria-hidden="true">
      <Terrain scene={props.scene} />
    </svg>
  );
}

export default {
  title: 'islands/board/Terrain',
  render: mountThemed(Chart, { width: '100%', height: '85vh' }),
  args: { scene: EXPLORED },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const PartlyExplored: Story = {};
