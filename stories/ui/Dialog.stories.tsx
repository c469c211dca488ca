import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Dialog } from '../../src/ui/Dialog';
import type { DialogProps } from '../../src/ui/Dialog';
import { mount } from '../mount';

export default {
  title: 'ui/Dialog',
  render: mount(Dialog),
  args: { title: 'How to play', children: 'Turn two tiles, and name the pair.', onClose: fn() },
} satisfies Meta<DialogProps>;

export const Modal: StoryObj<DialogProps> = {};
export const PartOfPlay: StoryObj<DialogProps> = {
  args: { title: 'Round won', isPartOfPlay: true, onClose: undefined },
};
