import { LABEL_PADDING } from './captions';
import type {
  Box,
  Caption,
  ChartLayout,
  PlacedArrow,
  PlacedStart,
  PlacedState,
  Point,
  TextLine,
} from './layout';
import { chevronPath, headPath, roundedPath } from './polyline';
import { ROOT_CLASS, styleSheet } from './svg-style';

type Attributes = Readonly<Record<string, string | number | undefined>>;

const CORNER = 8;
const FOLD_MARK = 14;
/** How far down a line of text its baseline is. */
const BASELINE = 0.77;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${escaped(String(value))}"`))
    .join('');
  return children.length > 0
    ? `<${name}${written}>${children.join('')}</${name}>`
    : `<${name}${written}/>`;
}

function rectangle(name: string, { x, y, width, height }: Box, rx: number, inset = 0): string {
  const size = { width: width - 2 * inset, height: height - 2 * inset };
  return tag('rect', { class: name, x: x + inset, y: y + inset, ...size, rx });
}

function drawLine(line: TextLine, { x, y }: Point, anchor?: 'middle'): string {
  const baseline = y + line.top + Math.round(line.height * BASELINE);
  const attributes = { class: `chart-${line.role}`, x, y: baseline, 'text-anchor': anchor };
  return tag('text', attributes, escaped(line.text));
}

/** The lines that a transition or an invocation wraps onto share one group. */
function drawCaption(caption: Caption & Point): string[] {
  const keyOf = (line: TextLine): unknown => line.transition ?? line.invokes ?? line;
  return [...new Set(caption.lines.map(keyOf))].map((key) => {
    const lines = caption.lines.filter((line) => keyOf(line) === key);
    const text = lines.map((line) => drawLine(line, caption)).join('');
    const { transition, invokes } = lines[0] ?? {};
    const hooks = { 'data-chart-transition': transition, 'data-chart-invokes': invokes };
    return typeof key === 'string' ? tag('g', hooks, text) : text;
  });
}

function drawFoldMark({ id, fold, caption }: PlacedState): string {
  const x = caption.x + (caption.lines[0]?.width ?? 0) + 6;
  const y = caption.y + 3;
  const stem = fold === 'folded' ? `M${x + 7} ${y + 3}v8` : '';
  return tag(
    'g',
    { class: 'chart-fold', 'data-chart-fold': id },
    tag('rect', { x, y, width: FOLD_MARK, height: FOLD_MARK, rx: 3 }),
    tag('path', { d: `M${x + 3} ${y + 7}h8${stem}` }),
  );
}

function drawState(state: PlacedState): string {
  const { id, kind, fold, parent, isRegion } = state;
  const traits = ['state', kind, fold, parent === null && 'root', isRegion && 'region'];
  const names = traits.flatMap((trait) => (trait ? [`chart-${trait}`] : []));
  return tag(
    'g',
    { class: names.join(' '), 'data-chart-state': id },
    rectangle('chart-box', state, kind === 'history' ? 2 * CORNER : CORNER),
    kind === 'final' ? rectangle('chart-ring', state, CORNER - 3, 3) : '',
    ...drawCaption(state.caption),
    fold ? drawFoldMark(state) : '',
  );
}

function drawShaft(points: readonly Point[]): string {
  return (
    tag('path', { class: 'chart-line', d: roundedPath(points) }) +
    tag('path', { class: 'chart-head', d: headPath(points) })
  );
}

function drawStart({ points }: PlacedStart): string {
  const dot = tag('circle', { class: 'chart-dot', cx: points[0]?.x, cy: points[0]?.y, r: 5 });
  return tag('g', { class: 'chart-start' }, drawShaft(points), dot);
}

function drawArrow({ kind, points, label }: PlacedArrow): string {
  const chevrons = chevronPath(points, label);
  const top = { x: label.x + label.width / 2, y: label.y + LABEL_PADDING.y };
  return [
    drawShaft(points),
    chevrons && tag('path', { class: 'chart-line', d: chevrons }),
    rectangle('chart-label', label, kind === 'done' || kind === 'error' ? 0 : CORNER),
    ...label.lines.map((line) => drawLine(line, top, 'middle')),
  ].join('');
}

function drawTransitions(arrows: readonly PlacedArrow[]): string[] {
  return [...new Map(arrows.map(({ id, kind }) => [id, kind]))].map(([id, kind]) =>
    tag(
      'g',
      { class: `chart-transition chart-${kind}`, 'data-chart-transition': id },
      ...arrows.filter((arrow) => arrow.id === id).map(drawArrow),
    ),
  );
}

/**
 * A standalone SVG. It has no ids, so a page can inline several. The page can colour it through
 * the `--chart-…` properties in `svg-style.ts`, and show the fold marks with `--chart-fold-display`.
 */
export function drawSvg(layout: ChartLayout): string {
  const { id, description, width, height } = layout;
  const parts = [
    tag('title', {}, escaped(`The ${id} statechart`)),
    tag('desc', {}, escaped(description)),
    tag('style', {}, styleSheet()),
    ...layout.states.map(drawState),
    ...layout.starts.map(drawStart),
    ...drawTransitions(layout.arrows),
  ];
  const viewBox = `0 0 ${width} ${height}`;
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      class: ROOT_CLASS,
      'data-fingerprint': layout.fingerprint,
      width,
      height,
      viewBox,
    },
    `\n${parts.join('\n')}\n`,
  );
}
