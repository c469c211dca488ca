import type { Component } from 'solid-js';
import { EMPTY_DRAFT, importList } from '../../../machines/wheel';
import type { ListDraft } from '../../../machines/wheel';
import { onSet } from '../scenes';

export const SPELLING =
  'Puzzle,Category\nBetter late than never,Phrase\nHot air balloon,Thing\nTown square,Place';
export const WITH_MISTAKES = 'A kite,Thing\n1234,Number\na kite,Thing\nIncomprehensible,Word';

/** The draft that pasting this text makes. */
export function draftOf(text: string): ListDraft {
  return importList(EMPTY_DRAFT, {
    file: 'The pasted text',
    text,
    earlier: [],
    earlierSkipped: [],
    corrections: {},
  }).draft;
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
