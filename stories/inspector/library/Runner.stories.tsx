import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Runner } from '../../../src/inspector/library/Runner';
import { createActor, createMachine, fromCallback } from 'xstate';
import { matchMachine } from '../../../machines/kit';
import { mount } from '../../mount';

type Props = ComponentProps<typeof Runner>;

const greeter = createMachine({
  context: ({ input }) => ({ name: input.name }),
  types: { input: {} as { name: string } },
});

const about = { file: 'machine.ts', facts: { text: '', borrowsXState: false }, sources: [] };
const loading =
  (exported: object): Props['load'] =>
  async () => ({ exported, about, createActor, fromCallback });

export default {
  title: 'inspector/library/Runner',
  render: mount<Props>(Runner, 'stage'),
  args: { load: loading({ matchMachine }) },
} satisfies Meta<Props>;

export const Running: StoryObj<Props> = {};
export const AskingForInput: StoryObj<Props> = { args: { load: loading({ greeter }) } };
export const NoMachine: StoryObj<Props> = { args: { load: loading({ answer: 42 }) } };
