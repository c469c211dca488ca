import type { Meta, StoryObj } from '@storybook/html';
import { GESTURES } from '../../../src/wheel/art/HostFigure';
import { Vanna } from '../../../src/wheel/art/Vanna';
import { sideBySide } from '../../side-by-side';
import { onSet } from '../scenes';
import { asHost } from './figure';
import type { Posed } from './figure';

export default {
  title: 'wheel/art/Vanna',
  render: onSet(
    sideBySide(asHost(Vanna, 'vanna'), GESTURES, (gesture) => ({ gesture })),
    '70em',
  ),
} satisfies Meta<Posed>;

export const EveryGesture: StoryObj<Posed> = {};
