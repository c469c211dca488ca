import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { BreakpointDot } from '../../../src/inspector/breakpoints/BreakpointDot';
import { inPanel } from '../sample';

type Props = ComponentProps<typeof BreakpointDot>;

export default {
  title: 'inspector/breakpoints/BreakpointDot',
  render: inPanel<Props>(
    (props) => (
      <p>
        <BreakpointDot {...props} /> {props.place}
      </p>
    ),
    'auto',
  ),
  args: { place: 'SPIN', isSet: false, onToggle: fn() },
} satisfies Meta<Props>;

export const Clear: StoryObj<Props> = {};
export const Placed: StoryObj<Props> = { args: { isSet: true } };
