import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Floating } from '../../../src/inspector/library/Floating';
import { createActor } from 'xstate';
import { actorTarget } from '../../../machines/inspector';
import { matchMachine } from '../../../machines/kit';
import { mount } from '../../mount';

type Props = ComponentProps<typeof Floating>;

export default {
  title: 'inspector/library/Floating',
  render: (args) =>
    mount(
      Floating,
      'stage',
    )({ ...args, target: actorTarget(createActor(matchMachine).start(), { now: Date.now }) }),
  args: { isOpenAtFirst: true },
} satisfies Meta<Props>;

export const Open: StoryObj<Props> = {};
export const Closed: StoryObj<Props> = { args: { isOpenAtFirst: false } };
