import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { RESOURCES } from '../../../machines/islands';
import { ResourceIcon } from '../../../src/islands/art/ResourceIcon';
import { sideBySide } from '../../side-by-side';
import { onParchment } from '../themed';

type Props = ComponentProps<typeof ResourceIcon>;

export default {
  title: 'islands/art/ResourceIcon',
  render: onParchment(
    sideBySide(ResourceIcon, [...RESOURCES, 'gold'], (resource) => ({ resource })),
    '34em',
  ),
  args: { size: '4em' },
} satisfies Meta<Props>;

type Story = StoryObj<Props>;

export const EveryResource: Story = {};
