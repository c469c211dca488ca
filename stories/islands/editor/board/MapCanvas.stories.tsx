import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { problemsOf } from '../../../../machines/islands';
import { MapCanvas } from '../../../../src/islands/editor/board/MapCanvas';
import { mountThemed } from '../../themed';
import { BEGUN, FINISHED, RANDOM_LAND } from '../drawings';

type Props = ComponentProps<typeof MapCanvas>;

export default {
  title: 'islands/editor/board/MapCanvas',
  render: mountThemed(MapCanvas, { width: '100%', height: '85vh' }),
  args: {
    drawing: BEGUN,
    brush: RANDOM_LAND,
    problems: problemsOf(BEGUN),
    isPainting: false,
    onPress: fn(),
    onDrag: fn(),
    onRelease: fn(),
    onTakeBrush: fn(),
  },
} satisfies Meta<Props>;

export const WithProblems: StoryObj<Props> = {};
export const PlacingHarbours: StoryObj<Props> = {
  args: { drawing: FINISHED, problems: [], brush: { kind: 'harbour', type: 'ore' } },
};
