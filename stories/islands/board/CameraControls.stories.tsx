import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { boundsOf } from '../../../src/islands/board/board-layout';
import { createCamera } from '../../../src/islands/board/camera';
import { CameraControls } from '../../../src/islands/board/CameraControls';
import { Terrain } from '../../../src/islands/board/Terrain';
import { press } from '../../press';
import { mountThemed } from '../themed';
import { UNTOUCHED } from './scenes';

function Viewer(): JSX.Element {
  const camera = createCamera(() => boundsOf(UNTOUCHED));
  const viewBox = (): string => {
    const { x, y, width, height } = camera.view();
    return `${x} ${y} ${width} ${height}`;
  };
  return (
    <div style={{ position: 'relative', height: '100%' }}>
      <svg viewBox={viewBox()} width="100%" height="100%" aria-hidden="true">
        <Terrain scene={UNTOUCHED} />
      </svg>
      <CameraControls camera={camera} />
    </div>
  );
}

export default {
  title: 'islands/board/CameraControls',
  render: mountThemed(Viewer, { width: '40em', height: '85vh' }),
} satisfies Meta;

export const ZoomedIn: StoryObj = { play: press('Zoom in') };
