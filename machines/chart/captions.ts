import { labelOf } from './chart';
import type { Chart, ChartState, ChartTransition } from './chart';
import type { Caption } from './layout';
import { typeset, widthOf } from './text';
import type { Paragraph } from './text';

/** Room beside a parent's name for its fold mark. */
const FOLD_MARK_ROOM = 22;
export const LABEL_PADDING = { x: 6, y: 2 } as const;
const LABEL_WIDTH = 120;

/** A transition as UML writes it: `CALL [isInPuzzle] / callLetter`. */
export function sentenceOf(transition: ChartTransition): string {
  const { actions } = transition;
  return labelOf(transition) + (actions.length > 0 ? ` / ${actions.join(', ')}` : '');
}

/** What a state does without leaving: its actions, its actors and its targetless transitions. */
export function detailsOf(chart: Chart, state: ChartState): Paragraph[] {
  const actions = (['entry', 'exit'] as const)
    .filter((when) => state[when].length > 0)
    .map((when) => ({ text: `${when} / ${state[when].join(', ')}` }));
  const actors = state.invokes.map(({ source, chart: invokes }) =>
    invokes === null ? { text: `invoke ${source}` } : { text: `invoke ${invokes}`, invokes },
  );
  const transitions = chart.transitions
    .filter(({ source, targets }) => source === state.id && targets.length === 0)
    .map((transition) => ({ text: sentenceOf(transition), transition: transition.id }));
  return [...actions, ...actors, ...transitions].map((line) => ({ ...line, role: 'detail' }));
}

export function stateCaption(chart: Chart, state: ChartState, width: number): Caption {
  const role = state.parent === null ? 'title' : 'name';
  const caption = typeset(
    [
      { role, text: state.kind === 'history' ? `(H) ${state.key}` : state.key },
      { role: 'note', text: state.description },
      ...detailsOf(chart, state),
    ],
    width,
  );
  const markRoom = state.children.length > 0 ? FOLD_MARK_ROOM : 0;
  return { ...caption, width: Math.max(caption.width, widthOf(state.key, role) + markRoom) };
}

/** Guards are tried in order, which a drawing loses. Where it can matter, they are numbered. */
function rankOf(chart: Chart, transition: ChartTransition): string {
  const rivals = chart.transitions.filter(
    ({ source, eventType, guard }) =>
      guard !== null && source === transition.source && eventType === transition.eventType,
  );
  return rivals.length > 1 && rivals.includes(transition)
    ? `${rivals.indexOf(transition) + 1}.\u00a0`
    : '';
}

/** The label of an arrow, with its padding. */
export function arrowCaption(chart: Chart, transition: ChartTransition): Caption {
  const { trigger, actions } = transition;
  const { lines, width, height } = typeset(
    [
      { role: 'trigger', text: trigger },
      {
        role: 'guard',
        text: rankOf(chart, transition) + labelOf(transition).slice(trigger.length).trim(),
      },
      { role: 'actions', text: actions.length > 0 ? `/${actions.join(', ')}` : '' },
    ],
    LABEL_WIDTH,
  );
  return {
    lines,
    // An even width puts the arrow, which runs through the middle, on a whole pixel.
    width: 2 * (Math.ceil(width / 2) + LABEL_PADDING.x),
    height: height + 2 * LABEL_PADDING.y,
  };
}
