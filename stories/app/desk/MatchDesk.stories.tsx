import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import MatchDesk from '../../../src/app/desk/MatchDesk';
import { useDialog } from '../../../src/app/hosting/dialog';
import { mount } from '../../mount';
import { hostedMatch } from './sample';

/** The match is real, so each act changes what the desk shows. */
function Hosting(): JSX.Element {
  const panel = useDialog('Host’s desk');
  const [summary, pause] = [useDialog('Summary'), useDialog('Pause')];
  panel.open();
  return (
    <MatchDesk
      title="Wheel Of Town"
      match={hostedMatch()}
      panel={panel}
      summary={summary}
      pause={pause}
      onClose={panel.close}
    />
  );
}

export default { title: 'app/desk/MatchDesk', render: mount(Hosting, 'stage') } satisfies Meta;

export const OfARealMatch: StoryObj = {};
