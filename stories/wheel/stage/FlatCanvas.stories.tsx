import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { FULL_TURN, wedgesForRound } from '../../../machines/wheel';
import { LABEL_FONT, paintFace } from '../../../src/wheel/stage/face';
import { drawFlatWheel, drawZoom, ZOOM } from '../../../src/wheel/stage/flat-wheel';
import { FlatCanvas } from '../../../src/wheel/stage/FlatCanvas';
import { VIEW } from '../../../src/wheel/stage/view';
import type { Pose, WheelLook } from '../../../src/wheel/stage/view';
import { wedgeLabel } from '../../../src/wheel/stage/wedge-style';
import { sideBySide } from '../../side-by-side';
import { onSet } from '../scenes';
import styles from './canvas.module.css';

interface Args {
  readonly angle: number;
}

const wedges = wedgesForRound(0);
const labels = wedges.map((wedge) => wedgeLabel(wedge));
const angleOf = (label: string): number => (-labels.indexOf(label) * FULL_TURN) / wedges.length;
const poseAt = (angle: number): Pose => ({
  angle,
  deflection: 0,
  sweep: 0,
  chase: null,
  litWedge: null,
});

let painted: WheelLook | undefined;
const look = (): WheelLook =>
  (painted ??= { face: paintFace(wedges, false), wedgeCount: wedges.length, isGlossy: true });

function Wheel(props: Args): JSX.Element {
  return (
    <div style={{ position: 'relative', 'aspect-ratio': VIEW.width / VIEW.height }}>
      <FlatCanvas
        class={styles.fill}
        draw={(canvas) => drawFlatWheel(canvas, look(), poseAt(props.angle))}
      />
    </div>
  );
}

function Zoom(props: Args): JSX.Element {
  return (
    <div style={{ position: 'relative', width: '14em', 'aspect-ratio': ZOOM.width / ZOOM.height }}>
      <FlatCanvas
        class={styles.fill}
        draw={(canvas) => drawZoom(canvas, look(), poseAt(props.angle))}
      />
    </div>
  );
}

export default {
  title: 'wheel/stage/FlatCanvas',
  render: onSet(Wheel, '34em'),
  args: { angle: 0 },
  loaders: [() => document.fonts.load(LABEL_FONT).then(() => ({}))],
  argTypes: { angle: { control: { type: 'range', min: 0, max: 360, step: 1 } } },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const WheelWithoutWebGl: Story = { name: 'Wheel Without WebGL' };
export const EveryWedge: Story = {
  render: onSet(
    sideBySide(Zoom, [...new Set(labels)], (label) => ({ angle: angleOf(label) })),
    '80em',
  ),
};
