import type { JSX } from 'solid-js';
import styles from './Splitter.module.css';

const KEY_STEP = 4;
const LEAST = 20;
const MOST = 80;

export interface SplitterProps {
  readonly label: string;
  /** Whether the two parts stand side by side, and not one above the other. */
  readonly isSideBySide: boolean;
  /** How much of the splitter's parent the part after it takes, in per cent. */
  readonly share: number;
  readonly onResize: (share: number) => void;
}

export function Splitter(props: SplitterProps): JSX.Element {
  const resize = (share: number): void => props.onResize(Math.max(LEAST, Math.min(MOST, share)));

  function drag(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const room = event.currentTarget.parentElement?.getBoundingClientRect();
    if (room && event.currentTarget.hasPointerCapture(event.pointerId)) {
      const share = props.isSideBySide
        ? (room.right - event.clientX) / room.width
        : (room.bottom - event.clientY) / room.height;
      resize(100 * share);
    }
  }

  function resizeByKey(event: KeyboardEvent): void {
    const [more, less] = props.isSideBySide
      ? ['ArrowLeft', 'ArrowRight']
      : ['ArrowUp', 'ArrowDown'];
    if (event.key === more || event.key === less) {
      event.preventDefault();
      resize(props.share + (event.key === more ? KEY_STEP : -KEY_STEP));
    }
  }

  return (
    <div
      class={styles.splitter}
      role="separator"
      aria-label={props.label}
      aria-orientation={props.isSideBySide ? 'vertical' : 'horizontal'}
      aria-valuenow={Math.round(props.share)}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      tabindex={0}
      data-beside-play
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onKeyDown={resizeByKey}
    />
  );
}
