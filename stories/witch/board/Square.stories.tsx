import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/witch';
import { Square } from '../../../src/witch/board/Square';
import type { SquareProps, Tile } from '../../../src/witch/board/Square';
import { artUrl } from '../../../src/witch/content/theme-files';
import { sideBySide } from '../../side-by-side';
import { inScene, portraitUrl } from '../sample';

const { theme } = sampleSetup;

const down = { label: 'Face down' };
const scholar = {
  label: 'A young scholar',
  face: { url: portraitUrl(0), text: 'A' },
};
const named = { ...scholar, label: 'Elphaba, named', caption: 'Elphaba' };
const bonus = {
  label: 'Bonus',
  face: { url: artUrl(theme, 'bonus'), text: 'bonus' },
};

const TILES: Record<string, Tile> = {
  gap: { mark: 'gap', label: 'Row 1, column 1: empty' },
  covered: { ...down, mark: 'covered' },
  turned: { ...scholar, mark: 'turned' },
  asked: { ...scholar, mark: 'asked' },
  missed: { ...scholar, mark: 'missed' },
  right: { ...named, mark: 'right' },
  finished: { ...named, mark: 'finished' },
  acting: { ...bonus, mark: 'acting' },
  spent: { ...bonus, mark: 'spent' },
  peeked: { ...scholar, mark: 'peeked' },
  struck: { ...down, mark: 'struck', label: 'Face down, swap 1', swap: { from: 1, turn: 0 } },
} satisfies Record<Tile['mark'], Tile>;

function Cell(props: SquareProps): JSX.Element {
  return (
    <div style={{ position: 'relative', width: '9em', height: '9em' }}>
      <Square {...props} />
    </div>
  );
}

export default {
  title: 'witch/board/Square',
  render: inScene(Cell),
  args: {
    tile: TILES.covered,
    backUrl: artUrl(theme, 'back'),
    canFlip: true,
    isTabStop: true,
    onFocus: fn(),
    onPick: fn(),
  },
} satisfies Meta<SquareProps>;

type Story = StoryObj<SquareProps>;

export const EveryMark: Story = {
  render: inScene(
    sideBySide(Cell, Object.keys(TILES), (mark) => ({ tile: TILES[mark] })),
    '52em',
  ),
};
