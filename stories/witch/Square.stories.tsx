import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../machines/witch';
import { Square } from '../../src/witch/Square';
import type { SquareProps } from '../../src/witch/Square';
import { tileArtUrl } from '../../src/witch/theme-files';
import { sheetOf } from '../sheet';
import { inScene, portraitUrl } from './sample';

type View = SquareProps['view'];

const { theme } = sampleSetup;

const down = { label: 'Face down', canFlip: true };
const scholar = {
  label: 'A young scholar',
  canFlip: false,
  face: { url: portraitUrl(0), standIn: 'A' },
};
const named = { ...scholar, label: 'Elphaba, named', caption: 'Elphaba' };
const bonus = {
  label: 'Bonus',
  canFlip: false,
  face: { url: tileArtUrl(theme, 'bonus'), standIn: 'bonus' },
};

const VIEWS: Record<string, View> = {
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
} satisfies Record<View['mark'], View>;

function Cell(props: SquareProps): JSX.Element {
  return (
    <div style={{ position: 'relative', width: '9em', height: '9em' }}>
      <Square {...props} />
    </div>
  );
}

export default {
  title: 'witch/Square',
  render: inScene(Cell),
  args: {
    view: VIEWS.covered,
    backUrl: tileArtUrl(theme, 'back'),
    isTabStop: true,
    onFocus: fn(),
    onPick: fn(),
  },
} satisfies Meta<SquareProps>;

type Story = StoryObj<SquareProps>;

export const EveryMark: Story = {
  render: inScene(
    sheetOf(Cell, Object.keys(VIEWS), (mark) => ({ view: VIEWS[mark] })),
    '52em',
  ),
};
