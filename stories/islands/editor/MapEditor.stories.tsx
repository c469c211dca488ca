import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import MapEditor from '../../../src/islands/editor/MapEditor';
import type { MapEditorProps } from '../../../src/islands/editor/MapEditor';
import { mountThemed } from '../themed';

function Stage(props: MapEditorProps): JSX.Element {
  return (
    <div style={{ height: '100%', container: 'stage / size' }}>
      <MapEditor {...props} />
    </div>
  );
}

export default {
  title: 'islands/editor/MapEditor',
  render: mountThemed(Stage, { width: '100%', height: '92vh' }),
  args: { onNewGame: fn(), onClose: fn() },
} satisfies Meta<MapEditorProps>;

export const Whole: StoryObj<MapEditorProps> = {};
