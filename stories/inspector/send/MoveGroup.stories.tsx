import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { MoveGroup } from '../../../src/inspector/send/MoveGroup';
import type { ListedMove, MoveGroupProps } from '../../../src/inspector/send/MoveGroup';
import styles from '../../../src/inspector/send/Send.module.css';
import { splitEvent } from '../../../src/inspector/value-text';
import { inPanel } from '../sample';

function flips(count: number): ListedMove[] {
  const moves = Array.from({ length: count }, (_, square) => ({ type: 'FLIP', square }));
  return moves.map((move) => ({ move, ...splitEvent(move) }));
}

export default {
  title: 'inspector/send/MoveGroup',
  render: inPanel<MoveGroupProps>(
    (props) => (
      <div class={styles.moves}>
        <MoveGroup {...props} />
      </div>
    ),
    'auto',
  ),
  args: { onSend: fn() },
} satisfies Meta<MoveGroupProps>;

export const Few: StoryObj<MoveGroupProps> = { args: { moves: flips(4) } };
export const TooManyToShow: StoryObj<MoveGroupProps> = { args: { moves: flips(36) } };
