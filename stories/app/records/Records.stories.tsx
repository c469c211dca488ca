import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import Records from '../../../src/app/records/Records';
import { mount } from '../../mount';
import { witchMatch } from '../sample';

type Props = ComponentProps<typeof Records>;

export default {
  title: 'app/records/Records',
  render: mount<Props>(Records),
  args: { onClose: fn() },
  argTypes: { match: { control: false } },
} satisfies Meta<Props>;

export const AtHome: StoryObj<Props> = {};
export const BesideAGame: StoryObj<Props> = { args: { match: witchMatch() } };
