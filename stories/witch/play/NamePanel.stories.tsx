import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { askedUrl, connectNames, namedPortraits } from '../../../src/witch/play/connect';
import { NamePanel } from '../../../src/witch/play/NamePanel';
import type { NamePanelProps } from '../../../src/witch/play/NamePanel';
import { ASKING, inScene, MISNAMED, viewAfter } from '../sample';

const asking = viewAfter(ASKING);

export default {
  title: 'witch/play/NamePanel',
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

export const Named: Story = { args: { lastNamed: namedPortraits(asking).at(-1) } };
export const Asking: Story = { args: { askedUrl: askedUrl(asking), whyNot: () => undefined } };
export const Misnamed: Story = { args: { names: connectNames(viewAfter(MISNAMED)) } };
export const WithoutClues: Story = { args: { hasClues: false } };
