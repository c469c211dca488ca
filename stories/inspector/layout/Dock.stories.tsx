import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { Dock } from '../../../src/inspector/layout/Dock';
import type { DockProps } from '../../../src/inspector/layout/Dock';
import { besideAGame } from '../../room';
import { sampleMatch } from '../sample';

export default {
  title: 'inspector/layout/Dock',
  render: (args) =>
    besideAGame(Dock)({ ...args, match: sampleMatch(), seat: 0, usesStately: false }),
  args: { onClose: fn() },
} satisfies Meta<DockProps>;

export const BesideAGame: StoryObj<DockProps> = {};
