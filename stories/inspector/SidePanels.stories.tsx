import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { connectInspector } from '../../src/inspector/connect';
import { startInspectorFlow } from '../../src/inspector/flow';
import { SidePanels, TABS } from '../../src/inspector/SidePanels';
import type { SidePanelsProps } from '../../src/inspector/SidePanels';
import { CHART, inPanel, sampleMatch } from './sample';

type Args = Pick<SidePanelsProps, 'startTab'>;

function Panels(props: Args): JSX.Element {
  const match = sampleMatch();
  const inspected = connectInspector(match);
  const flow = startInspectorFlow(match, inspected.latestTimeline);
  return (
    <SidePanels
      match={match}
      inspected={inspected}
      flow={flow}
      seat={0}
      charts={inspected.charts}
      chart={CHART}
      startTab={props.startTab}
    />
  );
}

export default {
  title: 'inspector/SidePanels',
  render: inPanel(Panels, '460px'),
  argTypes: { startTab: { control: 'inline-radio', options: TABS } },
} satisfies Meta<Args>;

export const Timeline: StoryObj<Args> = { args: { startTab: 'Timeline' } };
export const Context: StoryObj<Args> = { args: { startTab: 'Context' } };
export const Send: StoryObj<Args> = { args: { startTab: 'Send' } };
export const Breakpoints: StoryObj<Args> = { args: { startTab: 'Breakpoints' } };
export const Export: StoryObj<Args> = { args: { startTab: 'Export' } };
