import { detailsOf, sentenceOf } from './captions';
import { lineageOf } from './chart';
import type { Chart, ChartState } from './chart';

/** Mermaid's own way to write a sign that its grammar would otherwise read. */
const escaped = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[#;:"<>&{}%`*]/g, (sign) => `#${sign.charCodeAt(0)};`);

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** The chart as a Mermaid `stateDiagram-v2`. Descriptions become comments. */
export function drawMermaid(chart: Chart): string {
  const ids = Object.keys(chart.states);
  // The number keeps apart states of the same name, and any that is named like a keyword.
  const nameOf = (id: string): string =>
    `${chart.states[id]?.key.replace(/\W/g, '_')}_${ids.indexOf(id)}`;
  const comment = ({ description }: ChartState): string[] =>
    description ? [`%% ${description.replace(/[\s{}]+/g, ' ')}`] : [];

  // Mermaid hides an arrow between a parent and its own child, so a box inside stands for the parent.
  const endOf = (id: string, otherEnd: string): string =>
    lineageOf(chart, otherEnd)
      .slice(1)
      .some((state) => state.id === id)
      ? `${nameOf(id)}_itself`
      : nameOf(id);
  const arrows = chart.transitions.flatMap((transition) =>
    transition.targets.map((target) => ({
      ends: [endOf(transition.source, target), endOf(target, transition.source)],
      label: escaped(sentenceOf(transition)),
    })),
  );

  function contentsOf({ kind, children }: ChartState): string[] {
    return children.flatMap((child, place) => [
      ...(kind === 'parallel' && place > 0 ? ['--'] : []),
      ...declare(child),
      ...(child.isInitial ? [`[*] --> ${nameOf(child.id)}`] : []),
      ...(child.kind === 'final' ? [`${nameOf(child.id)} --> [*]`] : []),
    ]);
  }

  function declare(state: ChartState): string[] {
    const title = state.kind === 'history' ? `(H) ${state.key}` : state.key;
    const details = detailsOf(chart, state).map(({ text }) => escaped(text));
    const name = nameOf(state.id);
    const heading = `state "${escaped(title)}" as ${name}`;
    if (state.children.length === 0) {
      return [...comment(state), heading, ...details.map((text) => `${name} : ${text}`)];
    }
    const standIn = arrows.some(({ ends }) => ends.includes(`${name}_itself`))
      ? [`state "all of ${escaped(title)}" as ${name}_itself`]
      : [];
    // Mermaid gives a parent one line of text, so what it does goes in a box of its own.
    const doings = details.length > 0 ? [`state "${details.join('<br>')}" as ${name}_does`] : [];
    return [
      ...comment(state),
      `${heading} {`,
      ...indented([...doings, ...standIn, ...contentsOf(state)]),
      '}',
    ];
  }

  const links = arrows.map(({ ends, label }) => `${ends.join(' --> ')} : ${label}`);
  const { root } = chart;
  const needsRoot =
    root.kind !== 'compound' ||
    detailsOf(chart, root).length > 0 ||
    chart.transitions.some(({ source, targets }) => [source, ...targets].includes(root.id));
  const states = needsRoot ? declare(root) : [...comment(root), ...contentsOf(root)];
  return ['stateDiagram-v2', ...indented([...states, ...links])].join('\n');
}
