import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { Log } from '../../../src/islands/play/Log';
import type { LogProps } from '../../../src/islands/play/Log';
import { mountThemed } from '../themed';
import { sightAfter } from './sample';

const { log, seats } = sightAfter(30);

/** The log takes the height that its column has left. */
function Column(props: LogProps): JSX.Element {
  return (
    <div style={{ display: 'flex', 'flex-direction': 'column', height: '28em' }}>
      <Log {...props} />
    </div>
  );
}

export default {
  title: 'islands/play/Log',
  render: mountThemed(Column),
  args: { log, seats },
} satisfies Meta<LogProps>;

type Story = StoryObj<LogProps>;

export const MidGame: Story = {};
export const Empty: Story = { args: { log: [] } };
