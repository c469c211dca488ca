import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import Replay from '../../../src/app/replay/Replay';
import { mount } from '../../mount';
import { witchModule } from '../../../src/witch/module';
import type { Choice } from '../../../src/witch/setup/choice';
import type { WitchTypes } from '../../../machines/witch';
import { witchRecord } from '../sample';

type Props = ComponentProps<typeof Replay<WitchTypes, Choice>>;

export default {
  title: 'app/replay/Replay',
  render: mount<Props>(Replay, 'stage'),
  args: { module: witchModule, record: witchRecord(), onClose: fn() },
  argTypes: { module: { control: false } },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
