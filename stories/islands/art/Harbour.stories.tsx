import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps, JSX } from 'solid-js';
import { HARBOUR_TYPES } from '../../../machines/islands';
import { HarbourBadge, Pier } from '../../../src/islands/art/Harbour';
import { mount } from '../../mount';
import { sideBySide } from '../../side-by-side';
import { onSea } from './swatch';

type Props = ComponentProps<typeof HarbourBadge>;

function Harbour(props: Props): JSX.Element {
  return (
    <>
      <Pier from={{ x: -50, y: 70 }} to={{ x: 0, y: 0 }} />
      <Pier from={{ x: 50, y: 70 }} to={{ x: 0, y: 0 }} />
      <HarbourBadge {...props} />
    </>
  );
}

const Swatch = onSea(Harbour, 65);

export default {
  title: 'islands/art/Harbour',
  render: mount(Swatch),
  args: { type: '3:1' },
  argTypes: { type: { control: 'inline-radio', options: HARBOUR_TYPES } },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const AnyResource: Story = {};
export const EveryHarbour: Story = {
  render: mount(sideBySide(Swatch, HARBOUR_TYPES, (type) => ({ type }))),
};
