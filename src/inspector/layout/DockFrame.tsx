import { createSignal, onCleanup } from 'solid-js';
import type { JSX } from 'solid-js';
import { prefer, preferences } from '../preferences';
import { Splitter } from './Splitter';

/** The same width at which the shell's page puts the dock under the game. */
const SIDE_BY_SIDE = '(width >= 820px)';
/** Any narrower, and the last tab and the close button are cut off. */
const LEAST_WIDTH = 'min(100%, 23rem)';

const USUAL_SHARES = { dockWidth: 42, dockHeight: 55 };

export interface DockFrameProps {
  readonly children: JSX.Element;
}

/** A splitter and a place for an inspector, as the last items of the flex box that holds the game. */
export function DockFrame(props: DockFrameProps): JSX.Element {
  const query = matchMedia(SIDE_BY_SIDE);
  const [isSideBySide, setSideBySide] = createSignal(query.matches);
  query.onchange = () => setSideBySide(query.matches);
  onCleanup(() => (query.onchange = null));
  const side = (): keyof typeof USUAL_SHARES => (isSideBySide() ? 'dockWidth' : 'dockHeight');
  const share = (): number => preferences().sizes[side()] ?? USUAL_SHARES[side()];

  return (
    <>
      <Splitter
        label="Size of the inspector"
        isSideBySide={isSideBySide()}
        share={share()}
        onResize={(next) => prefer('sizes', side(), next)}
      />
      <div style={{ flex: `0 0 ${share()}%`, 'min-width': LEAST_WIDTH, contain: 'size' }}>
        {props.children}
      </div>
    </>
  );
}
