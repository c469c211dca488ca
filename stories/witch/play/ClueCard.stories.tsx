import type { Meta, StoryObj } from '@storybook/html';
import { ClueCard } from '../../../src/witch/play/ClueCard';
import type { ClueCardProps } from '../../../src/witch/play/ClueCard';
import { inScene, portraitUrl } from '../sample';

export default {
  title: 'witch/play/ClueCard',
  render: inScene(ClueCard, '356px'),
  args: { heading: 'Find a pair, then name it', text: 'Some names may be decoys.' },
} satisfies Meta<ClueCardProps>;

type Story = StoryObj<ClueCardProps>;

export const Hint: Story = {};
export const WithPicture: Story = {
  args: {
    heading: 'Is it Elphaba?',
    text: 'Reads the great spellbook of Oz.',
    pictureUrl: portraitUrl(0),
  },
};
