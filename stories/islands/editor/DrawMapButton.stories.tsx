import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { DrawMapButton } from '../../../src/islands/editor/DrawMapButton';
import { EditorOpener } from '../../../src/islands/editor/opener';
import { onParchment } from '../themed';

function Offered(): JSX.Element {
  return (
    <EditorOpener.Provider value={fn()}>
      <DrawMapButton />
    </EditorOpener.Provider>
  );
}

export default {
  title: 'islands/editor/DrawMapButton',
  render: onParchment(Offered, '14em'),
} satisfies Meta;

export const Usual: StoryObj = {};
