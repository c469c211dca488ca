/* When a flow of the screen must forget what it holds. It does so in the update that shows the change. */
import { createComputed, createMemo, on } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { IslandsTypes, IslandsView } from '../../../machines/islands';
import type { ScreenProps } from '../../app/hosting/screen';
import type { Choice } from '../setup/choice';

/** What the screen of one mode is given. `view` is the source's, known to be of that mode. */
export interface ModeProps<View extends IslandsView = IslandsView> extends ScreenProps<
  IslandsTypes,
  Choice
> {
  readonly view: View;
}

export function onChange(value: Accessor<unknown>, react: () => void): void {
  createComputed(on(createMemo(value), () => react(), { defer: true }));
}

/** Changes when another game opens, and when the hand on the screen changes owner. */
export function ownerKey({ source }: ModeProps): string {
  return `${source.openCount()} ${source.view().seat}`;
}

/** Changes with the owner, with each move or question, and on the way into the past and back. */
export function positionKey(screen: ModeProps): string {
  const { moveCount, toMove } = screen.source.view();
  return `${ownerKey(screen)} ${moveCount} ${toMove} ${screen.controls === undefined}`;
}
