import type { StoryObj } from '@storybook/html';
import { createSignal } from 'solid-js';
import type { Component, JSX } from 'solid-js';
import type { GamePageProps } from '../src/app/routing/games';
import { mount } from './mount';

interface PlayableArgs {
  readonly seed: number;
}

/** A game's real page beside its live chart. As in the app, each seed's match is saved. */
export function playable(
  GamePage: Component<GamePageProps>,
  title: string,
): StoryObj<PlayableArgs> {
  function Playable(props: PlayableArgs): JSX.Element {
    const [isInspecting, setInspecting] = createSignal(true);
    const query = (): URLSearchParams =>
      new URLSearchParams(`seed=${props.seed}${isInspecting() ? '&inspect' : ''}`);
    return <GamePage title={title} query={query()} onInspect={setInspecting} />;
  }
  return {
    render: mount(Playable, 'stage'),
    args: { seed: 7 },
    parameters: { controls: { include: ['seed'] } },
  };
}
