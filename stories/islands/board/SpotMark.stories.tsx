import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import type { Scene } from '../../../src/islands/board/scene';
import { SpotCursor, SpotMark, SpotPreview } from '../../../src/islands/board/SpotMark';
import type { SpotMarkProps } from '../../../src/islands/board/SpotMark';
import { overTerrain, UNTOUCHED } from './scenes';

type Props = Omit<SpotMarkProps, 'grid'> & { scene: Scene };

function Previewed(props: Props): JSX.Element {
  return (
    <>
      <SpotMark {...props} grid={props.scene.grid} />
      <SpotCursor grid={props.scene.grid} spot={props.spot} />
      <SpotPreview scene={props.scene} spot={props.spot} />
    </>
  );
}

export default {
  title: 'islands/board/SpotMark',
  render: overTerrain(Previewed),
  args: {
    id: 'spot',
    scene: UNTOUCHED,
    spot: {
      site: 'corner',
      id: 2,
      name: 'An empty corner',
      preview: { kind: 'settlement', colour: 'blue' },
    },
    onHover: fn(),
    onClick: fn(),
  },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const Corner: Story = {};
export const Hex: Story = {
  args: {
    spot: { site: 'hex', id: 5, name: 'Brick 8', preview: { kind: 'robber' } },
  },
};
