import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { openChannel } from '../../../src/app/desk/channel';
import Presenter from '../../../src/app/desk/Presenter';
import { mount } from '../../mount';
import { deskView } from './sample';

interface Args {
  readonly hasGame: boolean;
}

/** Answers the window as a game's page does. */
function WithPage(props: Args): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- it is an event handler
  const tell = openChannel('story', (message) => {
    if (message.type === 'hello' && props.hasGame) {
      tell({ type: 'show', title: 'Wheel Of Town', view: deskView(message) });
    }
  });
  return <Presenter title="Presenter" part="story" />;
}

export default {
  title: 'app/desk/Presenter',
  render: mount(WithPage, 'stage'),
} satisfies Meta<Args>;

export const Presenting: StoryObj<Args> = { args: { hasGame: true } };
export const Waiting: StoryObj<Args> = { args: { hasGame: false } };
