import { assertEvent, assign, setup } from 'xstate';

export interface PickingContext {
  /** The key of the spot that waits for a second tap. */
  readonly tapped: string | null;
}

export type PickingEvent =
  | { type: 'CLICK' | 'TAP' | 'ENTER'; spot: string }
  | { type: 'SHOW_CURSOR' | 'HIDE_CURSOR' | 'SPOTS_CHANGED' | 'MISS' };

function spotOf({ event }: { event: PickingEvent }): string {
  assertEvent(event, ['CLICK', 'TAP', 'ENTER']);
  return event.spot;
}

const pick = { type: 'pick', params: spotOf } as const;

/** Nobody picks a spot unseen. A mouse hovers over it first, but a finger and a key cannot. */
export const pickingMachine = setup({
  types: { context: {} as PickingContext, events: {} as PickingEvent },
  guards: { isSecondTap: ({ context, event }) => spotOf({ event }) === context.tapped },
  actions: {
    keepTap: assign({ tapped: spotOf }),
    forgetTap: assign({ tapped: null }),
    pick: (_, spot: string) => void spot,
  },
}).createMachine({
  id: 'islands-picking',
  description: 'Picking a spot on the board, with a mouse, a finger or the keyboard.',
  context: { tapped: null },
  initial: 'pointing',
  on: {
    CLICK: { target: '.pointing', actions: pick },
    TAP: '.previewing',
    ENTER: '.cursor',
    SHOW_CURSOR: '.cursor',
  },
  states: {
    pointing: { description: 'The spot under the mouse shows its preview, and a click picks it.' },
    previewing: {
      description:
        'A tapped spot shows its preview, and a second tap picks it. One far from any spot does not.',
      entry: 'keepTap',
      exit: 'forgetTap',
      on: {
        TAP: { guard: 'isSecondTap', target: 'pointing', actions: pick },
        MISS: 'pointing',
        SPOTS_CHANGED: 'pointing',
      },
    },
    cursor: {
      description: 'The keyboard’s cursor shows, and Enter picks the spot under it.',
      on: { ENTER: { actions: pick }, HIDE_CURSOR: 'pointing' },
    },
  },
});
