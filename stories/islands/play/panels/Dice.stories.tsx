import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { Panel } from '../../../../src/islands/play/panels/Panel';
import { Dice } from '../../../../src/islands/play/panels/Dice';
import type { DiceProps } from '../../../../src/islands/play/panels/Dice';
import { mountThemed } from '../../themed';

function InPanel(props: DiceProps): JSX.Element {
  return (
    <Panel title="Dice" material="wood">
      <Dice {...props} />
    </Panel>
  );
}

export default {
  title: 'islands/play/panels/Dice',
  render: mountThemed(InPanel),
  args: { dice: null, isRolling: false, isHinted: false, onRoll: fn(), onRefused: fn() },
} satisfies Meta<DiceProps>;

type Story = StoryObj<DiceProps>;

export const ToRoll: Story = {};
export const Landed: Story = { args: { dice: [2, 6], whyNot: 'You have rolled.' } };
