import type { Meta, StoryObj } from '@storybook/html';
import { onCleanup, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { createMatch, newRecord, realTime } from '../../machines/kit';
import { sampleSetup, witch } from '../../machines/witch';
import type { Move } from '../../machines/witch';
import { connectMatch } from '../../src/app/match-view';
import { Screen } from '../../src/witch/Screen';
import { mount } from '../mount';
import { ALL_NAMED, ASKING, flips } from './sample';

interface Args {
  readonly moves: readonly Move[];
}

function PlayedScreen(props: Args): JSX.Element {
  const match = createMatch(witch, newRecord(witch, 1, sampleSetup), { ticker: realTime });
  untrack(() => props.moves).forEach((move) => match.send(move));
  onCleanup(match.stop);
  const view = connectMatch(match);
  return (
    <Screen
      view={view}
      onNewGame={({ players }) => match.open(newRecord(witch, 1, { ...sampleSetup, players }))}
    />
  );
}

export default { title: 'witch/Screen', render: mount(PlayedScreen, 'stage') } satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Start: Story = { args: { moves: [] } };
export const Asking: Story = { args: { moves: ASKING } };
export const Peeking: Story = { args: { moves: flips(0) } };
export const Swapping: Story = { args: { moves: flips(2) } };
export const Won: Story = { args: { moves: ALL_NAMED } };
