import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { EMPTY_DRAFT, NEW_DRAFT } from '../../../machines/witch';
import { Maker } from '../../../src/witch/content/Maker';
import type { MakerProps } from '../../../src/witch/content/Maker';
import { press } from '../../press';
import { inScene } from '../sample';
import { draftPicture } from './pictures';

const pictures = ['Gold', 'Gold', 'Teal', ''].map((name, place) => draftPicture(name, place));
const draft = { ...EMPTY_DRAFT, pictures };

export default {
  title: 'witch/content/Maker',
  render: inScene(Maker),
  args: { ...NEW_DRAFT, onSaved: fn(), onClose: fn() },
} satisfies Meta<MakerProps>;

type Story = StoryObj<MakerProps>;

export const Empty: Story = {};
export const Resumed: Story = { args: { draft, resumed: { id: 'sample', revision: '1' } } };
export const Refused: Story = { args: { draft }, play: press('Save and play') };
export const Discarding: Story = { args: { draft }, play: press('Discard') };
