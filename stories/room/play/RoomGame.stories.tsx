import type { Meta, StoryObj } from '@storybook/html';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { DeviceState } from '../../../machines/room';
import { ownServer } from '../../../src/room/visit/links';
import { createVisit } from '../../../src/room/visit/visit';
import page from '../../../src/witch/page';
import { RoomGame } from '../../../src/room/play/RoomGame';
import { mount } from '../../mount';
import { BEN, CODE, IN_PLAY, stateOf } from '../sample';
import { roomServer, silence } from '../server';

interface Args {
  readonly state: DeviceState;
}

/** The visit is real, but its server never answers, so the game stays as it is given. */
function Visiting(props: Args): JSX.Element {
  const visit = createVisit({ server: ownServer(), code: CODE });
  return (
    <Show when={props.state.table}>
      {(table) => (
        <RoomGame
          title="A game"
          gameNumber={1}
          visit={visit}
          state={props.state}
          view={table().view}
          module={page.module}
        />
      )}
    </Show>
  );
}

export default {
  title: 'room/play/RoomGame',
  render: mount(Visiting, 'stage'),
  args: { state: stateOf(IN_PLAY) },
  beforeEach: roomServer({ POST: silence }),
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const YourTurn: Story = {};
export const AnothersTurn: Story = { args: { state: stateOf(IN_PLAY, BEN.id) } };
export const PausedForTheHost: Story = {
  args: { state: stateOf({ ...IN_PLAY, phase: 'paused' }) },
};
export const PausedForAGuest: Story = {
  args: { state: stateOf({ ...IN_PLAY, phase: 'paused' }, BEN.id) },
};
