import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { SourcePanel } from '../../../src/inspector/source/SourcePanel';
import { matchMachine } from '../../../machines/kit';
import { SOURCES } from '../../../src/inspector/source/shipped';
import { inPanel, MATCH_CHART } from '../sample';

type Props = ComponentProps<typeof SourcePanel>;

export default {
  title: 'inspector/source/SourcePanel',
  render: inPanel<Props>((props) => (
    <SourcePanel {...props} chart={MATCH_CHART} machine={matchMachine} />
  )),
  args: {
    part: { chart: 'match', id: 'match.present.live' },
    hasBreakpoint: false,
    loadSources: async () => SOURCES,
    onChoose: fn(),
    onToggleBreakpoint: fn(),
  },
} satisfies Meta<Props>;

export const OfAState: StoryObj<Props> = {};
export const OfAGuard: StoryObj<Props> = {
  args: {
    part: {
      chart: 'match',
      id: 'match.present.live||0',
      reference: { kind: 'guards', name: 'isHeld' },
    },
  },
};
export const WithoutFiles: StoryObj<Props> = { args: { loadSources: async () => [] } };
