import type { Meta, StoryObj } from '@storybook/html';
import { RuleMarks } from '../../../src/islands/board/RuleMarks';
import type { RuleMarksProps } from '../../../src/islands/board/RuleMarks';
import { sceneOf } from '../../../src/islands/board/scene';
import { overTerrain, WITH_RULES } from './scenes';

export default {
  title: 'islands/board/RuleMarks',
  render: overTerrain(RuleMarks),
  args: { scene: sceneOf(WITH_RULES) },
} satisfies Meta<RuleMarksProps>;

export const EveryRule: StoryObj<RuleMarksProps> = {};
