import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { RuleFields } from '../../../../src/islands/editor/panels/RuleFields';
import { onParchment } from '../../themed';
import { BEGUN, RANDOM_LAND, WITH_RULES } from '../drawings';

type Props = ComponentProps<typeof RuleFields>;

export default {
  title: 'islands/editor/panels/RuleFields',
  render: onParchment(RuleFields, '24em'),
  args: { drawing: BEGUN, brush: RANDOM_LAND, onTake: fn(), onChange: fn() },
} satisfies Meta<Props>;

export const NoRules: StoryObj<Props> = {};
export const WithRules: StoryObj<Props> = {
  args: { drawing: WITH_RULES, brush: { kind: 'region', region: 0 } },
};
