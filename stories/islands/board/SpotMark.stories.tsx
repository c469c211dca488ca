import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { SpotCursor, SpotMark, SpotPreview } from '../../../src/islands/board/SpotMark';
import type { SpotMarkProps } from '../../../src/islands/board/SpotMark';
import { overTerrain, UNTOUCHED } from './scenes';

function Previewed(props: SpotMarkProps): JSX.Element {
  return (
    <>
      <SpotMark {...props} />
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
      isStop: true,
    },
    onHover: fn(),
    onClick: fn(),
  },
} satisfies Meta<SpotMarkProps>;

type Story = StoryObj<SpotMarkProps>;

export const Corner: Story = {};
export const Hex: Story = {
  args: {
    spot: { site: 'hex', id: 5, name: 'Brick 8', preview: { kind: 'robber' }, isStop: true },
  },
};
