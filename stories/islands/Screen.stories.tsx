import type { Meta, StoryObj } from '@storybook/html';
import { entry } from '../../src/islands/entry';
import { islandsModule } from '../../src/islands/module';
import page from '../../src/islands/page';
import { playable } from '../playable';
import { replayed } from '../replay';
import type { ReplayArgs } from '../replay';
import { inPlay } from './scripts';

const amongFriends = () => inPlay([{ name: 'Red' }, { name: 'Blue' }, { name: 'White' }]);

export default {
  title: 'islands/Screen',
  ...replayed(islandsModule, amongFriends),
} satisfies Meta<ReplayArgs>;

export const Playable = playable(page, entry.title);
export const PassingTheDevice: StoryObj<ReplayArgs> = { args: { state: 'choosing.beforeRoll' } };
