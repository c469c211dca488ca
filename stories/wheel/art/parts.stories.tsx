import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { GESTURES } from '../../../src/wheel/art/HostFigure';
import { Arm, Features, Pair } from '../../../src/wheel/art/parts';
import { sideBySide } from '../../side-by-side';
import { onSet } from '../scenes';
import { asHost } from './figure';
import type { Posed } from './figure';

const SKIN = '#e3c9a0';
const ARM = { reach: 30, thickness: 16, sleeve: '#8ecbff', cuff: '#fff', skin: SKIN };

/** The least that a new host needs. */
function Dummy(): JSX.Element {
  return (
    <>
      <Pair>
        <path d="M-1 112h31l-6 110H-1z" fill="#5b9bd5" />
      </Pair>
      <ellipse cy="66" rx="27" ry="36" fill={SKIN} />
      <Features brow="#24160f" shade="#94583a" lips="#6e3324" />
      <Arm part="trailing" side="left" {...ARM} />
      <Arm part="leading" side="right" {...ARM} />
    </>
  );
}

export default {
  title: 'wheel/art/parts',
  render: onSet(
    sideBySide(asHost(Dummy, undefined, '-110 0 220 260'), GESTURES, (gesture) => ({ gesture })),
    '70em',
  ),
} satisfies Meta<Posed>;

export const OnADummy: StoryObj<Posed> = {};
