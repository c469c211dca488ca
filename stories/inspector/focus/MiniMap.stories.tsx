import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { MiniMap } from '../../../src/inspector/focus/MiniMap';
import { createDrawing } from '../../../src/inspector/chart/drawing';
import { readyMadeDrawingOf } from '../../../src/inspector/chart/ready-made';
import { inPanel, LIGHTS, MATCH_CHART } from '../sample';

type Props = ComponentProps<typeof MiniMap>;

export default {
  title: 'inspector/focus/MiniMap',
  render: inPanel<Props>((props) => {
    const drawing = createDrawing(() => MATCH_CHART, readyMadeDrawingOf);
    return (
      <div style={{ display: 'grid', width: '8em', height: '100%' }}>
        <MiniMap {...props} drawing={drawing.latest()} />
      </div>
    );
  }),
  args: { lights: LIGHTS, onOpen: fn() },
} satisfies Meta<Props>;

export const Paused: StoryObj<Props> = {};
