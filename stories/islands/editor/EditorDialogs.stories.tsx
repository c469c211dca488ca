import type { Meta, StoryObj } from '@storybook/html';
import { untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { scenarioOf } from '../../../machines/islands';
import { createEditor } from '../../../src/islands/editor/connect';
import type { Editor } from '../../../src/islands/editor/connect';
import { EditorDialogs } from '../../../src/islands/editor/EditorDialogs';
import { mountThemed } from '../themed';
import { FINISHED } from './drawings';

interface Props {
  readonly state: ReturnType<Editor['state']>;
}

function HeldIn(props: Props): JSX.Element {
  const real = createEditor();
  const editor: Editor = {
    ...real,
    state: () => props.state,
    drawing: () => FINISHED,
    map: () => scenarioOf(FINISHED),
    context: () => ({
      ...untrack(real.context),
      nextGrid: '2-3-2',
      cause: 'This browser’s storage is full.',
    }),
  };
  return <EditorDialogs editor={editor} onNewGame={fn()} />;
}

export default {
  title: 'islands/editor/EditorDialogs',
  render: mountThemed(HeldIn),
} satisfies Meta<Props>;

export const GivingUp: StoryObj<Props> = { args: { state: 'confirmingStart' } };
export const Cutting: StoryObj<Props> = { args: { state: 'confirmingCut' } };
export const NotSaved: StoryObj<Props> = { args: { state: 'notSaved' } };
export const Seating: StoryObj<Props> = { args: { state: 'seating' } };
