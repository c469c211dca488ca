import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { DrawMapButton } from '../../../src/islands/editor/DrawMapButton';
import { EditorHost } from '../../../src/islands/editor/EditorHost';
import { mountThemed } from '../themed';

function Stage(): JSX.Element {
  return (
    <div style={{ height: '100%', container: 'stage / size' }}>
      <EditorHost>
        <DrawMapButton />
      </EditorHost>
    </div>
  );
}

export default {
  title: 'islands/editor/EditorHost',
  render: mountThemed(Stage, { width: '100%', height: '92vh' }),
} satisfies Meta;

export const Closed: StoryObj = {};
