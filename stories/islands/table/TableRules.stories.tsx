import type { Meta, StoryObj } from '@storybook/html';
import { rulesText } from '../../../machines/islands';
import { TableRules } from '../../../src/islands/table/TableRules';
import type { TableRulesProps } from '../../../src/islands/table/TableRules';
import { WITH_RULES } from '../board/scenes';
import { mountThemed } from '../themed';

export default {
  title: 'islands/table/TableRules',
  render: mountThemed(TableRules),
  args: { rules: rulesText(WITH_RULES, 6) },
} satisfies Meta<TableRulesProps>;

export const EveryRule: StoryObj<TableRulesProps> = {};
