import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { PlayerCell } from '../../../../src/islands/play/results/PlayerCell';
import { onParchment } from '../../themed';

type Props = ComponentProps<typeof PlayerCell>;

export default {
  title: 'islands/play/results/PlayerCell',
  render: onParchment((props: Props) => (
    <table>
      <tbody>
        <tr>
          <PlayerCell {...props} />
          <td>10</td>
        </tr>
      </tbody>
    </table>
  )),
} satisfies Meta<Props>;

export const Winner: StoryObj<Props> = { args: { name: 'Ann', colour: 'red', isCrowned: true } };
