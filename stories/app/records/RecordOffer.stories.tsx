import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { RecordOffer } from '../../../src/app/records/RecordOffer';
import { mount } from '../../mount';
import { witchRecord } from '../sample';

const record = witchRecord();

type Props = ComponentProps<typeof RecordOffer>;

export default {
  title: 'app/records/RecordOffer',
  render: mount<Props>(RecordOffer),
  args: { onWatch: fn(), onPlayOn: fn(), onCancel: fn() },
} satisfies Meta<Props>;

export const InProgress: StoryObj<Props> = { args: { checked: { record, isFinished: false } } };
export const Finished: StoryObj<Props> = { args: { checked: { record, isFinished: true } } };
