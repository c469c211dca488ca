import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { RecordList } from '../../../src/app/records/RecordList';
import { mount } from '../../mount';
import { GAMES } from '../../../src/app/routing/games';

const file = (): File => new File([], 'record.json');

type Props = ComponentProps<typeof RecordList>;

export default {
  title: 'app/records/RecordList',
  render: mount<Props>(RecordList),
  args: { rows: [], onWatch: fn(), onDownload: fn(), onDelete: fn(), onContinue: fn() },
} satisfies Meta<Props>;

export const Empty: StoryObj<Props> = {};
export const EachKind: StoryObj<Props> = {
  args: {
    rows: [
      {
        title: 'This game',
        facts: 'In progress: 12 moves, 1 min',
        cover: GAMES[0]?.cover,
        canWatch: true,
        file,
      },
      {
        title: 'Wheel Of Town',
        facts: 'In progress: 48 moves, 6 min · seed 7',
        cover: GAMES[1]?.cover,
        address: '#/wheel?seed=7',
        key: 'save.wheel.seed-7',
        canWatch: true,
        file,
      },
      {
        title: 'Fog Islands',
        facts: 'Finished: 412 moves, 38 min',
        cover: GAMES[2]?.cover,
        key: 'save.islands',
        canWatch: true,
        file,
      },
      {
        title: 'Unreadable',
        facts: 'Kept as it was: save.witch.unreadable-1',
        key: 'save.witch.unreadable-1',
        canWatch: false,
        file,
      },
    ],
  },
};
