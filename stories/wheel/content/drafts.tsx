import type { Component } from 'solid-js';
import { EMPTY_DRAFT } from '../../../machines/wheel';
import type { ListDraft, ListRow } from '../../../machines/wheel';
import { onSet } from '../scenes';

export const SPELLING =
  'Puzzle,Category\nBetter late than never,Phrase\nHot air balloon,Thing\nTown square,Place';
export const WITH_MISTAKES =
  'Puzzle,Category\nA kite,Thing\n1234,Number\na kite,Thing\nAntidisestablishmentarianism,Word';

export function draftOf(lines: string): ListDraft {
  const rows = lines.split('\n').map((cells, place): ListRow => {
    const [text = '', category = ''] = cells.split(',');
    return { line: place + 1, text, category, passedAs: text === 'Puzzle' ? 'header' : undefined };
  });
  return { ...EMPTY_DRAFT, rows, isChanged: true };
}

/** Renders a piece on the surface that the lists' dialog gives it. */
export function inDialog<Props extends object>(
  Piece: Component<Props>,
  width = '40em',
): (args: Props) => HTMLElement {
  return onSet(
    (props: Props) => (
      <div style={{ padding: '1.2em', 'border-radius': '0.8em', background: 'var(--surface)' }}>
        <Piece {...props} />
      </div>
    ),
    width,
  );
}
