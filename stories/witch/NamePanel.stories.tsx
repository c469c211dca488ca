import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { askedUrl, connectNames, lastNamed } from '../../src/witch/connect';
import { NamePanel } from '../../src/witch/NamePanel';
import type { NamePanelProps } from '../../src/witch/NamePanel';
import { ASKING, inScene, MISNAMED, snapshotAfter } from './sample';

const asking = snapshotAfter(ASKING);

export default {
  title: 'witch/NamePanel',
  render: inScene(NamePanel, '356px', '532px'),
  args: {
    question: "Who's that witch?",
    names: connectNames(asking),
    hasClues: true,
    whyNot: () => 'Match a pair first.',
    onPick: fn(),
    onCluesChange: fn(),
  },
} satisfies Meta<NamePanelProps>;

type Story = StoryObj<NamePanelProps>;

export const Named: Story = { args: { lastNamed: lastNamed(asking) } };
export const Asking: Story = { args: { askedUrl: askedUrl(asking), whyNot: () => undefined } };
export const Misnamed: Story = { args: { names: connectNames(snapshotAfter(MISNAMED)) } };
export const WithoutClues: Story = { args: { hasClues: false } };
