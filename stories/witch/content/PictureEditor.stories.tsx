import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { PictureEditor } from '../../../src/witch/content/PictureEditor';
import type { PictureEditorProps } from '../../../src/witch/content/PictureEditor';
import { inScene } from '../sample';
import { draftPicture } from './pictures';

export default {
  title: 'witch/content/PictureEditor',
  render: inScene(PictureEditor, '28em'),
  args: {
    picture: {
      ...draftPicture('Gold'),
      description: 'Always looks on the bright side.',
      crop: { zoom: 1.4, across: 0.5, down: 0.6 },
    },
    onChange: fn(),
    onRemove: fn(),
  },
} satisfies Meta<PictureEditorProps>;

type Story = StoryObj<PictureEditorProps>;

export const Cropped: Story = {};
export const Unnamed: Story = { args: { picture: draftPicture('') } };
