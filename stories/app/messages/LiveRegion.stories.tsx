import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { expect } from 'storybook/test';
import { For, onCleanup } from 'solid-js';
import { announce, announcements, clearAnnouncements } from '../../../src/app/messages/announce';
import { LiveRegion } from '../../../src/app/messages/LiveRegion';
import { Button } from '../../../src/ui/Button';
import { mount } from '../../mount';

interface Args {
  readonly text: string;
}

/** Only a screen reader meets the region, so its lines are repeated here for the eye. */
function Announcer(props: Args): JSX.Element {
  clearAnnouncements();
  onCleanup(clearAnnouncements);
  return (
    <>
      <Button onClick={() => announce(props.text)}>Announce</Button>
      <LiveRegion />
      <div aria-hidden="true">
        <For each={announcements()}>{(line) => <p>{line.text}</p>}</For>
      </div>
    </>
  );
}

export default {
  title: 'app/messages/LiveRegion',
  render: mount(Announcer),
  args: { text: 'You rolled 8.' },
} satisfies Meta<Args>;

export const Announcing: StoryObj<Args> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Announce' }));
    await expect(canvas.getByRole('log')).toHaveTextContent(args.text);
  },
};
