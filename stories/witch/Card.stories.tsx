import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { sampleSetup } from '../../machines/witch';
import { Card } from '../../src/witch/Card';
import type { CardProps } from '../../src/witch/Card';
import { tileArtUrl } from '../../src/witch/theme-files';
import { sheetOf } from '../sheet';
import { inScene, portraitUrl } from './sample';

const { theme } = sampleSetup;

const FACES: Record<string, CardProps['face']> = {
  back: undefined,
  snapshot: { url: portraitUrl(0), standIn: 'A' },
  bonus: { url: tileArtUrl(theme, 'bonus'), standIn: 'bonus' },
  swap: { url: tileArtUrl(theme, 'swap'), standIn: 'swap' },
  redo: { url: tileArtUrl(theme, 'redo'), standIn: 'redo' },
  'broken picture': { url: 'data:,', standIn: 'B' },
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
  title: 'witch/Card',
  render: inScene(Tile),
  args: { backUrl: tileArtUrl(theme, 'back') },
} satisfies Meta<CardProps>;

type Story = StoryObj<CardProps>;

export const EveryFace: Story = {
  render: inScene(sheetOf(Tile, Object.keys(FACES), (name) => ({ face: FACES[name] }))),
};
