import type { Meta, StoryObj } from '@storybook/html';
import { onCleanup } from 'solid-js';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { dealPlay, islandsGame, sampleSetup } from '../../machines/islands';
import type { IslandsSetup } from '../../machines/islands';
import { createMatch, newRecord, realTime } from '../../machines/kit';
import { connectMatch } from '../../src/app/match-view';
import { HowToPlay } from '../../src/islands/HowToPlay';
import { IslandsScreen } from '../../src/islands/IslandsScreen';
import { mount } from '../mount';

function LiveGame(setup: IslandsSetup): JSX.Element {
  const match = createMatch(islandsGame, newRecord(islandsGame, 1, setup), {
    ticker: realTime,
  });
  onCleanup(match.stop);
  const view = connectMatch(match);
  return <IslandsScreen view={view} onNewGame={fn()} />;
}

const twoPeople = dealPlay(sampleSetup, { seats: [{ name: 'Red' }, { name: 'Blue' }] }, 1);

export default { title: 'islands/IslandsScreen' } satisfies Meta;

export const Table: StoryObj = { render: mount(() => LiveGame(sampleSetup), 'stage') };
export const Play: StoryObj = { render: mount(() => LiveGame(twoPeople), 'stage') };
export const Help: StoryObj = { render: mount(HowToPlay) };
