import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { Log } from '../../../../src/islands/play/panels/Log';
import type { LogProps } from '../../../../src/islands/play/panels/Log';
import { mountThemed } from '../../themed';
import { viewAfter } from '../sample';

const { log, seats, standings, position } = viewAfter(30);

/** The log takes the height that its column has left. */
function Column(props: LogProps): JSX.Element {
  return (
    <div style={{ display: 'flex', 'flex-direction': 'column', height: '28em' }}>
      <Log {...props} />
    </div>
  );
}

export default {
  title: 'islands/play/panels/Log',
  render: mountThemed(Column),
  args: { log, seats, standings, tiles: position.board.tiles },
} satisfies Meta<LogProps>;

type Story = StoryObj<LogProps>;

export const MidGame: Story = {};
export const Empty: Story = { args: { log: [] } };
