import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Problems } from '../../../src/witch/content/Problems';
import { inScene } from '../sample';

type Props = ComponentProps<typeof Problems>;

export default {
  title: 'witch/content/Problems',
  render: inScene(Problems, '32em'),
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const SeveralFiles: Story = {
  args: {
    problems: [
      { file: 'notes.pdf', causes: ['it is not a picture'] },
      { file: 'IMG_3.svg', causes: ['it needs a name'] },
      { file: null, causes: ['A game needs 3 characters, and there are 2.'] },
    ],
  },
};
