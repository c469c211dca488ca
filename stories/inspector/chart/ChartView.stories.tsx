import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { ChartView } from '../../../src/inspector/chart/ChartView';
import type { ChartViewProps } from '../../../src/inspector/chart/ChartView';
import { createDrawing } from '../../../src/inspector/chart/drawing';
import { readyMadeDrawingOf } from '../../../src/inspector/chart/ready-made';
import { mount } from '../../mount';
import { LIGHTS, MATCH_CHART, PAUSE, PICKING } from '../sample';

interface Args extends Omit<ChartViewProps, 'drawing'> {
  readonly fails?: boolean;
}

export default {
  title: 'inspector/chart/ChartView',
  render: mount<Args>((props) => {
    const drawing = createDrawing(() => MATCH_CHART, readyMadeDrawingOf);
    const failed = {
      ...drawing,
      error: () => new Error('The layout program could not be fetched.'),
    };
    return <ChartView {...props} drawing={props.fails ? failed : drawing} />;
  }, 'stage'),
  args: { lights: LIGHTS, picking: PICKING, onFocus: fn() },
} satisfies Meta<Args>;

const lit = (changes: Partial<Args['lights']>): StoryObj<Args> => ({
  args: { lights: { ...LIGHTS, ...changes } },
});

export const JustPaused = lit({});
export const PassedThrough = lit({ passed: new Set(['match.present.live']) });
export const Breakpoints = lit({
  breakpoints: new Set(['match.rewound', PAUSE, 'match.present|UNDO|0']),
});
export const Coverage = lit({ covered: new Set([...LIGHTS.active, 'match.present.live', PAUSE]) });
export const NotDrawn: StoryObj<Args> = { args: { fails: true } };
