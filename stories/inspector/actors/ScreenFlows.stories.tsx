import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { createActor } from 'xstate';
import type { AnyStateMachine } from 'xstate';
import { createCatalogue } from '../../../machines/chart';
import { snapshotOf } from '../../../machines/kit';
import { handoverMachine, recordsMachine, watchingMachine } from '../../../machines/shell';
import type { SeenFlow } from '../../../src/inspector/connection/screen-flows';
import { ScreenFlows } from '../../../src/inspector/actors/ScreenFlows';
import { inPanel } from '../sample';

type Props = ComponentProps<typeof ScreenFlows>;

function flowOf(machine: AnyStateMachine, isRunning: boolean): SeenFlow {
  const snapshot = isRunning ? snapshotOf(createActor(machine)) : undefined;
  return { id: machine.id, catalogue: createCatalogue(machine), snapshot, events: [] };
}

export default {
  title: 'inspector/actors/ScreenFlows',
  render: inPanel<Props>(ScreenFlows, 'auto'),
  args: {
    flows: [
      flowOf(handoverMachine, true),
      flowOf(watchingMachine, true),
      flowOf(recordsMachine, false),
    ],
    shownChart: 'handover',
    onPick: fn(),
  },
} satisfies Meta<Props>;

export const OneHasEnded: StoryObj<Props> = {};
