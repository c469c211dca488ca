import type { Meta, StoryObj } from '@storybook/html';
import { GAMES } from '../../../src/app/games';
import { Gallery } from '../../../src/inspector/gallery/Gallery';
import type { GalleryProps } from '../../../src/inspector/gallery/Gallery';
import { loadShelves } from '../../../src/inspector/gallery/shelves';
import { mount } from '../../mount';

const render = mount(Gallery, 'stage');

export default {
  title: 'inspector/gallery/Gallery',
  loaders: [async () => ({ shelves: await loadShelves(GAMES) })],
  render: (args, { loaded }) => render({ ...args, shelves: loaded.shelves }),
} satisfies Meta<GalleryProps>;

type Story = StoryObj<GalleryProps>;

export const EveryMachine: Story = {};
export const UnknownAddress: Story = { args: { unknownId: 'chess' } };
