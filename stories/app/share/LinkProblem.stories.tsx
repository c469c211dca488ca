import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { LinkProblem } from '../../../src/app/share/LinkProblem';
import type { LinkProblemProps } from '../../../src/app/share/LinkProblem';
import { mount } from '../../mount';

export default {
  title: 'app/share/LinkProblem',
  render: mount(LinkProblem, 'stage'),
  args: { problem: { file: null, causes: ['The link is cut short.'] }, onLeave: fn() },
} satisfies Meta<LinkProblemProps>;

export const Default: StoryObj<LinkProblemProps> = {};
