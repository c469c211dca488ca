import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { boardOf } from '../../../../machines/islands';
import { sceneOf } from '../../../../src/islands/board/scene';
import { Terrain } from '../../../../src/islands/board/Terrain';
import { MapMarks } from '../../../../src/islands/editor/board/MapMarks';
import type { MapMarksProps } from '../../../../src/islands/editor/board/MapMarks';
import { mountThemed } from '../../themed';
import { WITH_RULES } from '../drawings';

function Marked(props: MapMarksProps): JSX.Element {
  return (
    <svg viewBox="-750 -820 1500 1470" width="100%" height="100%" aria-hidden="true">
      <Terrain scene={sceneOf(boardOf(props.drawing))} />
      <MapMarks {...props} />
    </svg>
  );
}

const faults = [{ site: 'hex', id: 18 }] as const;

export default {
  title: 'islands/editor/board/MapMarks',
  render: mountThemed(Marked, { width: '100%', height: '85vh' }),
  args: { drawing: WITH_RULES, faults, stressed: faults },
} satisfies Meta<MapMarksProps>;

export const PinRegionAndProblem: StoryObj<MapMarksProps> = {};
