import type { Meta, StoryObj } from '@storybook/html';
import { GAMES } from '../../../src/app/routing/games';
import { Gallery } from '../../../src/inspector/gallery/Gallery';
import type { GalleryProps } from '../../../src/inspector/gallery/Gallery';
import { loadGroups } from '../../../src/inspector/gallery/groups';
import { mount } from '../../mount';

const render = mount(Gallery, 'stage');

export default {
  title: 'inspector/gallery/Gallery',
  loaders: [async () => ({ groups: await loadGroups(GAMES) })],
  render: (args, { loaded }) => render({ ...args, groups: loaded.groups }),
} satisfies Meta<GalleryProps>;

type Story = StoryObj<GalleryProps>;

export const EveryMachine: Story = {};
export const UnknownAddress: Story = { args: { unknownId: 'chess' } };
