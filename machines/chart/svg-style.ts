import { FONTS } from './text';

export const ROOT_CLASS = 'statechart';

const INK = 'var(--chart-text, #1c2333)';
const QUIET = 'var(--chart-quiet, #566076)';
const PAPER = 'var(--chart-background, #fff)';
const BORDER = 'var(--chart-border, #7d88a1)';
const ARROW = 'var(--chart-arrow, #667089)';
const EVENT = 'var(--chart-event, #1d4fb8)';

function rules(): Record<string, string> {
  const fonts = Object.entries(FONTS).map(([role, { size, weight }]): [string, string] => [
    `text.chart-${role}`,
    `font-size:${size}px;font-weight:${weight}`,
  ]);
  return {
    text: `font-family:'Inter Variable',Inter,Helvetica,Arial,sans-serif;fill:${INK}`,
    ...Object.fromEntries(fonts),
    '.chart-note': `fill:${QUIET}`,
    '.chart-actions': `fill:${QUIET}`,
    '.chart-detail': `fill:var(--chart-action, #6a4a9c)`,
    '.chart-guard': 'fill:var(--chart-guard, #8a4b00)',
    '.chart-box': `fill:var(--chart-state, #fff);stroke:${BORDER};stroke-width:1.25`,
    '.chart-open>.chart-box': 'fill:var(--chart-parent, #5470b414)',
    '.chart-root>.chart-box': `fill:${PAPER};stroke:var(--chart-frame, #c9cfdd)`,
    '.chart-region>.chart-box': 'stroke-dasharray:7 4',
    '.chart-ring': `fill:none;stroke:${BORDER};stroke-width:1.25`,
    '.chart-line': `fill:none;stroke:${ARROW};stroke-width:1.25`,
    '.chart-head': `fill:${ARROW}`,
    '.chart-dot': `fill:${INK}`,
    '.chart-label': `fill:var(--chart-label, ${PAPER});stroke:${ARROW};stroke-width:0.75`,
    '.chart-event>.chart-label': `fill:var(--chart-event-label, var(--chart-label, #e6eeff));stroke:${EVENT}`,
    '.chart-event>.chart-trigger': `fill:${EVENT}`,
    '.chart-always>.chart-label': 'stroke:none',
    '.chart-always>.chart-trigger': `font-style:italic;font-weight:400`,
    '.chart-after>.chart-label': 'stroke-dasharray:3 2',
    '.chart-after>.chart-trigger': 'fill:var(--chart-after, #0b6b5d)',
    '.chart-done>.chart-label': 'stroke-width:1.75',
    '.chart-error>.chart-label': 'stroke-width:1.75;stroke-dasharray:6 2',
    '.chart-error>.chart-trigger': 'fill:var(--chart-error, #b3261e)',
    '[data-chart-invokes]>text': `fill:${EVENT};text-decoration:underline`,
    '.chart-fold': 'display:var(--chart-fold-display, none)',
    '.chart-fold>rect': `fill:var(--chart-state, #fff);stroke:${BORDER}`,
    '.chart-fold>path': `stroke:${INK};stroke-width:1.5`,
  };
}

/** Every rule is under the root class, so that the chart can be inlined in any page. */
export function styleSheet(): string {
  return Object.entries(rules())
    .map(([selector, style]) => `.${ROOT_CLASS} ${selector}{${style}}`)
    .join('\n');
}
