import { createEffect, createSignal, onCleanup, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { messageOf } from '../../../machines/kit';
import type { Match } from '../../../machines/kit';
import { notify } from '../../app/messages/notices';
import { MatchInspector } from '../MatchInspector';
import { prefer, preferences } from '../preferences';
import { Splitter } from './Splitter';

/** The same width at which the shell's page puts the dock under the game. */
const SIDE_BY_SIDE = '(width >= 820px)';
/** Any narrower, and the last tab and the close button are cut off. */
const LEAST_WIDTH = 'min(100%, 23rem)';

const USUAL_SHARES = { dockWidth: 42, dockHeight: 55 };

export interface DockProps {
  readonly match: Match;
  readonly seat: number | null;
  /** Whether to send the match to Stately's viewer as well. */
  readonly usesStately: boolean;
  readonly onClose: () => void;
}

async function connectViewer(match: Match): Promise<() => void> {
  try {
    const { connectStately } = await import('../stately');
    return await connectStately(match);
  } catch (error) {
    notify({ text: `Stately's viewer could not be connected (${messageOf(error)}).` });
    return () => undefined;
  }
}

/** The inspector as the last items of the flex box that holds the game. */
export function Dock(props: DockProps): JSX.Element {
  const query = matchMedia(SIDE_BY_SIDE);
  const [isSideBySide, setSideBySide] = createSignal(query.matches);
  query.onchange = () => setSideBySide(query.matches);
  onCleanup(() => (query.onchange = null));
  const side = (): keyof typeof USUAL_SHARES => (isSideBySide() ? 'dockWidth' : 'dockHeight');
  const share = (): number => preferences().sizes[side()] ?? USUAL_SHARES[side()];

  createEffect(() => {
    if (props.usesStately) {
      const connection = connectViewer(untrack(() => props.match));
      onCleanup(() => void connection.then((disconnect) => disconnect()));
    }
  });

  return (
    <>
      <Splitter
        label="Size of the inspector"
        isSideBySide={isSideBySide()}
        share={share()}
        onResize={(next) => prefer('sizes', side(), next)}
      />
      <div style={{ flex: `0 0 ${share()}%`, 'min-width': LEAST_WIDTH, contain: 'size' }}>
        <MatchInspector match={props.match} seat={props.seat} onClose={props.onClose} />
      </div>
    </>
  );
}
