import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { sampleSetup } from '../../../machines/islands';
import { partyFor } from '../../../machines/islands/flows/party';
import { PartyFields } from '../../../src/islands/setup/PartyFields';
import type { PartyFieldsProps } from '../../../src/islands/setup/PartyFields';
import { onParchment } from '../themed';

const party = partyFor(sampleSetup.scenario);

export default {
  title: 'islands/setup/PartyFields',
  render: onParchment(PartyFields, '44em'),
  args: { party, seatCounts: [2, 3, 4], onChange: fn(), onSeatCount: fn() },
} satisfies Meta<PartyFieldsProps>;

type Story = StoryObj<PartyFieldsProps>;

export const FourSeats: Story = {
  args: { party: partyFor({ ...sampleSetup.scenario, players: 4 }) },
};
