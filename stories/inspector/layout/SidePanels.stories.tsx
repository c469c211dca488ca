import type { Meta, StoryObj } from '@storybook/html';
import { SidePanels } from '../../../src/inspector/layout/SidePanels';
import type { Panel } from '../../../machines/inspector';
import { connectSample, inPanel } from '../sample';

interface Props {
  readonly panel: Panel;
}

export default {
  title: 'inspector/layout/SidePanels',
  render: ({ panel }) =>
    inPanel(() => {
      const connected = connectSample();
      connected.panels.send({ type: 'SHOW', panel });
      return <SidePanels {...connected} />;
    }, '460px')({}),
  args: { panel: 'Timeline' },
} satisfies Meta<Props>;

export const Timeline: StoryObj<Props> = { args: { panel: 'Timeline' } };
export const Context: StoryObj<Props> = { args: { panel: 'Context' } };
export const Send: StoryObj<Props> = { args: { panel: 'Send' } };
export const Source: StoryObj<Props> = { args: { panel: 'Source' } };
export const Breakpoints: StoryObj<Props> = { args: { panel: 'Breakpoints' } };
export const Export: StoryObj<Props> = { args: { panel: 'Export' } };
