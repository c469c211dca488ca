import { assertEvent, assign, setup } from 'xstate';
import type { Part } from './code/parts';

export const PANELS = ['Timeline', 'Context', 'Send', 'Source', 'Breakpoints', 'Export'] as const;
export type Panel = (typeof PANELS)[number];

export interface PanelsContext {
  readonly panel: Panel;
  /** Whose source is shown. */
  readonly chosen: Part | null;
  /** The type of the event that the form is for. */
  readonly eventType: string | null;
}

export type PanelsEvent =
  | { type: 'SHOW'; panel: Panel }
  | { type: 'CHOOSE'; part: Part }
  | { type: 'COMPOSE'; eventType: string }
  | { type: 'SENT' | 'CANCEL' };

export const panelsMachine = setup({
  types: { context: {} as PanelsContext, events: {} as PanelsEvent },
  actions: {
    showPanel: assign(({ event }) => {
      assertEvent(event, 'SHOW');
      return { panel: event.panel };
    }),
    showSource: assign(({ event }) => {
      assertEvent(event, 'CHOOSE');
      return { panel: 'Source' as const, chosen: event.part };
    }),
    showForm: assign(({ event }) => {
      assertEvent(event, 'COMPOSE');
      return { panel: 'Send' as const, eventType: event.eventType };
    }),
    closeForm: assign({ eventType: null }),
  },
}).createMachine({
  id: 'inspector-panels',
  description: 'What a click on the inspector’s chart brings up in the panels beside it.',
  context: { panel: 'Timeline', chosen: null, eventType: null },
  initial: 'reading',
  on: {
    SHOW: { actions: 'showPanel' },
    CHOOSE: { actions: 'showSource' },
    COMPOSE: { target: '.composing', actions: 'showForm' },
  },
  states: {
    reading: { description: 'Send lists the events that would be taken.', entry: 'closeForm' },
    composing: {
      description: 'An event needs a payload. Its form waits under Send, whichever panel shows.',
      on: { SENT: 'reading', CANCEL: 'reading' },
    },
  },
});
