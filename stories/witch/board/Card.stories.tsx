import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { sampleSetup } from '../../../machines/witch';
import { Card } from '../../../src/witch/board/Card';
import type { CardProps } from '../../../src/witch/board/Card';
import { artUrl } from '../../../src/witch/content/theme-files';
import { sideBySide } from '../../side-by-side';
import { inScene, portraitUrl } from '../sample';

const { theme } = sampleSetup;

const FACES: Record<string, CardProps['face']> = {
  back: undefined,
  picture: { url: portraitUrl(0), text: 'A' },
  bonus: { url: artUrl(theme, 'bonus'), text: 'bonus' },
  swap: { url: artUrl(theme, 'swap'), text: 'swap' },
  redo: { url: artUrl(theme, 'redo'), text: 'redo' },
  'broken picture': { url: 'data:,', text: 'B' },
};

/** A card fills its square, and is decoration: the square has the name. */
function Tile(props: CardProps): JSX.Element {
  return (
    <div style={{ position: 'relative', width: '10em', height: '10em' }}>
      <Card {...props} />
    </div>
  );
}

export default {
  title: 'witch/board/Card',
  render: inScene(Tile),
  args: { backUrl: artUrl(theme, 'back') },
} satisfies Meta<CardProps>;

type Story = StoryObj<CardProps>;

export const EveryFace: Story = {
  render: inScene(sideBySide(Tile, Object.keys(FACES), (name) => ({ face: FACES[name] }))),
};
