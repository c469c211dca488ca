import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { SourceLines } from '../../../src/inspector/source/SourceLines';
import { excerptOf } from '../../../machines/inspector';
import { matchMachine } from '../../../machines/kit';
import { inPanel } from '../sample';

type Props = ComponentProps<typeof SourceLines>;

export default {
  title: 'inspector/source/SourceLines',
  render: inPanel<Props>(SourceLines),
  args: { excerpt: excerptOf(matchMachine, { chart: 'match', id: 'match.rewound' }, []) },
} satisfies Meta<Props>;

export const FromTheMachine: StoryObj<Props> = {};
