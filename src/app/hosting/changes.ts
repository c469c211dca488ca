/* When a flow of the screen must forget what it holds. It does so in the update that shows the change. */
import { createComputed, createMemo, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { GameTypes } from '../../../machines/kit';
import type { PlayProps } from './screen';

export function onChange(value: Accessor<unknown>, react: () => void): void {
  const settled = createMemo(value);
  createComputed(on(settled, () => react(), { defer: true }));
}

/** Changes when another game opens, and when the view on the screen becomes another seat's. */
export function ownerKey<Types extends GameTypes>({ source }: PlayProps<Types>): string {
  return `${source.openCount()} ${source.view().seat}`;
}

/** Changes with the owner, with each move or question, and on the way into the past and back. */
export function positionKey<Types extends GameTypes>(screen: PlayProps<Types>): string {
  const { moveCount, toMove } = screen.source.view();
  return `${ownerKey(screen)} ${moveCount} ${toMove} ${screen.controls === undefined}`;
}
