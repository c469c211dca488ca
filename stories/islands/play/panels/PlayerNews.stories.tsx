import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { cardsOf } from '../../../../machines/islands';
import type { GameEvent } from '../../../../machines/islands';
import { onParchment } from '../../themed';
import { PlayerNews } from '../../../../src/islands/play/panels/PlayerNews';

type Props = ComponentProps<typeof PlayerNews>;

export default {
  title: 'islands/play/panels/PlayerNews',
  render: onParchment(
    (props: Props) => (
      <div style={{ display: 'grid', 'grid-template-areas': "'turn takings'" }}>
        <PlayerNews {...props} />
      </div>
    ),
    '20em',
  ),
  args: { seat: 0 },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

const afterRoll = (dice: [number, number], ...events: GameEvent[]): Story => ({
  args: {
    view: {
      seats: [{ name: 'Ann' }, { name: 'Ben' }],
      log: [
        { type: 'turnBegan', seat: 0 },
        { type: 'rolled', seat: 0, dice, total: dice[0] + dice[1] },
        ...events,
      ],
    },
  },
});

export const PaidAndBuilt = afterRoll(
  [4, 4],
  { type: 'received', seat: 0, why: 'roll', cards: cardsOf('ore') },
  { type: 'built', seat: 0, kind: 'city', at: 0 },
);
export const AfterASeven = afterRoll(
  [3, 4],
  { type: 'discarded', seat: 0, resource: 'wood' },
  { type: 'stole', seat: 0, from: 1 },
);
