import type { Meta, StoryObj } from '@storybook/html';
import { onMount } from 'solid-js';
import type { JSX } from 'solid-js';
import { createActions } from '../../../src/islands/play/actions';
import { createHints } from '../../../src/islands/play/hint/hints';
import { OpenDialog } from '../../../src/islands/play/OpenDialog';
import { mountStaged } from './dialogs/staged';
import { createTurn } from './sample';

interface Args {
  readonly event: 'TRADE' | 'MONOPOLY' | 'NEW_GAME';
}

function InATurn(props: Args): JSX.Element {
  const screen = createTurn('action');
  const actions = createActions(screen);
  const hints = createHints(screen, actions);
  onMount(() => actions.dialog.send({ type: props.event }));
  return <OpenDialog {...screen} actions={actions} hints={hints} />;
}

export default {
  title: 'islands/play/OpenDialog',
  render: mountStaged(InATurn),
  args: { event: 'TRADE' },
  argTypes: { event: { control: 'inline-radio', options: ['TRADE', 'MONOPOLY', 'NEW_GAME'] } },
} satisfies Meta<Args>;

export const TradeWithHints: StoryObj<Args> = {};
