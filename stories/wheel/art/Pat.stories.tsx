import type { Meta, StoryObj } from '@storybook/html';
import { GESTURES } from '../../../src/wheel/art/HostFigure';
import { Pat } from '../../../src/wheel/art/Pat';
import { sideBySide } from '../../side-by-side';
import { onSet } from '../scenes';
import { asHost } from './figure';
import type { Posed } from './figure';

export default {
  title: 'wheel/art/Pat',
  render: onSet(
    sideBySide(asHost(Pat, 'pat'), GESTURES, (gesture) => ({ gesture })),
    '70em',
  ),
} satisfies Meta<Posed>;

export const EveryGesture: StoryObj<Posed> = {};
