import type { Meta, StoryObj } from '@storybook/html';
import { untrack } from 'solid-js';
import type { ComponentProps, JSX } from 'solid-js';
import { createActions } from '../../../src/islands/play/actions';
import { TurnButtons } from '../../../src/islands/play/TurnButtons';
import { mountThemed } from '../themed';
import { createTurn } from './sample';

interface Args extends Omit<ComponentProps<typeof TurnButtons>, 'actions' | 'view'> {
  readonly question: 'roll' | 'action';
}

function InATurn(props: Args): JSX.Element {
  const turn = createTurn(untrack(() => props.question));
  const actions = createActions(turn);
  return <TurnButtons {...props} view={turn.view} actions={actions} />;
}

export default {
  title: 'islands/play/TurnButtons',
  render: mountThemed(InATurn),
  args: { question: 'action', advised: [], isOver: false },
  argTypes: { question: { control: 'inline-radio', options: ['roll', 'action'] } },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const Acting: Story = { args: { advised: [{ type: 'END_TURN' }] } };
export const BeforeTheRoll: Story = { args: { question: 'roll' } };
