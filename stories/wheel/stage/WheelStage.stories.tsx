import type { Meta, StoryObj } from '@storybook/html';
import { createSignal, onCleanup } from 'solid-js';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { createRandom } from '../../../machines/kit';
import { FULL_TURN, spinWheel, wedgesForRound } from '../../../machines/wheel';
import type { Spin, Wedge } from '../../../machines/wheel';
import { WheelStage } from '../../../src/wheel/stage/WheelStage';
import type { WheelStageProps } from '../../../src/wheel/stage/WheelStage';
import { onSet } from '../scenes';

const wedges = wedgesForRound(0);
const spin = spinWheel(0, 480, wedges.length, createRandom(7));

/** Stands in for the game: it answers a flick with a spin, and runs its progress. */
function FlickableWheel(props: WheelStageProps): JSX.Element {
  const random = createRandom(7);
  const [shown, setShown] = createSignal<{ spin: Spin | null; progress: number }>({
    spin: null,
    progress: 1,
  });
  let frame = 0;
  onCleanup(() => cancelAnimationFrame(frame));

  function start(speed: number): void {
    props.onFlick(speed);
    const next = spinWheel(shown().spin?.to ?? 0, speed, wedges.length, random);
    const startedAt = performance.now();
    const step = (): void => {
      const progress = Math.min(1, (performance.now() - startedAt) / next.duration);
      setShown({ spin: next, progress });
      frame = progress < 1 ? requestAnimationFrame(step) : 0;
    };
    step();
  }

  return (
    <WheelStage
      {...props}
      spin={shown().spin}
      progress={shown().progress}
      canSpin={shown().progress === 1}
      isZoomShown={shown().spin !== null && shown().progress > 0.5}
      onFlick={start}
    />
  );
}

export default {
  title: 'wheel/stage/WheelStage',
  render: onSet(WheelStage, '58em', '36em'),
  args: {
    wedges,
    angle: 0,
    spin: null,
    progress: 1,
    isZoomShown: false,
    canSpin: false,
    isMotionReduced: false,
    isHighContrast: false,
    onFlick: fn(),
    onPeg: fn(),
  },
  argTypes: { progress: { control: { type: 'range', min: 0, max: 1, step: 0.01 } } },
} satisfies Meta<WheelStageProps>;

type Story = StoryObj<WheelStageProps>;

function restingOn(isWanted: (wedge: Wedge) => boolean): Story['args'] {
  return { angle: (-wedges.findIndex(isWanted) * FULL_TURN) / wedges.length, isZoomShown: true };
}

export const FlickIt: Story = { render: onSet(FlickableWheel, '58em', '36em') };
export const Slowing: Story = { args: { spin, progress: 0.7, isZoomShown: true } };
export const OnCash: Story = { args: { spin, progress: 1, isZoomShown: true } };
export const OnBankrupt: Story = { args: restingOn(({ kind }) => kind === 'bankrupt') };
export const OnLoseATurn: Story = { args: restingOn(({ kind }) => kind === 'loseTurn') };
export const HighContrast: Story = { args: { isHighContrast: true } };
