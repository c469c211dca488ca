import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { EMPTY_DRAFT } from '../../machines/witch';
import { Maker } from '../../src/witch/themes/Maker';
import type { MakerProps } from '../../src/witch/themes/Maker';
import { NEW_THEME } from '../../src/witch/themes/store';
import { inScene } from './sample';

const disc = (colour: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="${colour}"/></svg>`;

const pictures = ['Gold', 'Gold', 'Teal', ''].map((name, place) => ({
  basename: `${place}`,
  fileName: `${name || 'IMG'}_${place}.svg`,
  name,
  group: null,
  description: '',
  altText: '',
  source: new Blob([disc(name || 'white')], { type: 'image/svg+xml' }),
}));

export default {
  title: 'witch/Maker',
  render: inScene(Maker),
  args: { id: NEW_THEME, draft: EMPTY_DRAFT, isResumed: false, onSaved: fn(), onClose: fn() },
} satisfies Meta<MakerProps>;

type Story = StoryObj<MakerProps>;

export const Empty: Story = {};
export const Resumed: Story = { args: { draft: { ...EMPTY_DRAFT, pictures }, isResumed: true } };
