import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { RecordList } from '../../../src/app/records/RecordList';
import type { RecordListProps } from '../../../src/app/records/RecordList';
import { mount } from '../../mount';
import { HISTORY } from './history';

export default {
  title: 'app/records/RecordList',
  render: mount(RecordList),
  args: {
    games: [],
    unreadable: [],
    onWatch: fn(),
    onDownload: fn(),
    onDelete: fn(),
    onContinue: fn(),
  },
} satisfies Meta<RecordListProps>;

export const Empty: StoryObj<RecordListProps> = {};
export const EachKind: StoryObj<RecordListProps> = {
  args: { games: HISTORY, currentId: HISTORY[1]?.id, unreadable: ['settings.unreadable-1'] },
};
