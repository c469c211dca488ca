import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { Ledger } from '../../../src/islands/table/Ledger';
import { mountThemed } from '../themed';

type Props = ComponentProps<typeof Ledger>;

export default { title: 'islands/table/Ledger', render: mountThemed(Ledger) } satisfies Meta<Props>;

export const MidGame: StoryObj<Props> = {
  args: {
    standings: [
      { colour: 'red', points: 5, rates: { wood: 2, brick: 3, sheep: 3, wheat: 3, ore: 3 } },
      { colour: 'blue', points: 2, rates: { wood: 4, brick: 4, sheep: 4, wheat: 4, ore: 4 } },
      { colour: 'white', points: 4, rates: { wood: 4, brick: 4, sheep: 4, wheat: 4, ore: 2 } },
    ],
  },
};
