import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import styles from '../../../src/room/people/People.module.css';
import { MemberChip } from '../../../src/room/people/MemberChip';
import type { MemberChipProps } from '../../../src/room/people/MemberChip';
import { mount } from '../../mount';
import { ADA, BEN, BIG_SCREEN, TWO_PEOPLE } from '../sample';

export default {
  title: 'room/people/MemberChip',
  render: mount<MemberChipProps>((props) => (
    <ul class={styles.members}>
      <MemberChip {...props} />
    </ul>
  )),
  args: { member: BEN, room: TWO_PEOPLE, you: BEN.id, onCommand: fn() },
} satisfies Meta<MemberChipProps>;

type Story = StoryObj<MemberChipProps>;

export const You: Story = {};
export const TheHost: Story = { args: { member: ADA } };
export const AsTheHostSeesIt: Story = { args: { you: ADA.id } };
export const NotConnected: Story = { args: { member: { ...ADA, isConnected: false } } };
export const TheSharedScreen: Story = { args: { member: BIG_SCREEN } };
