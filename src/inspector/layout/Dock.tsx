import { createEffect, onCleanup, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { messageOf } from '../../../machines/kit';
import type { Match } from '../../../machines/kit';
import { notify } from '../../app/messages/notices';
import { MatchInspector } from '../MatchInspector';
import { DockFrame } from './DockFrame';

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
  createEffect(() => {
    if (props.usesStately) {
      const connection = connectViewer(untrack(() => props.match));
      onCleanup(() => void connection.then((disconnect) => disconnect()));
    }
  });

  return (
    <DockFrame>
      <MatchInspector match={props.match} seat={props.seat} onClose={props.onClose} />
    </DockFrame>
  );
}
