import { drawSvg, layOutChart } from '../../machines/chart';
import type { Chart, LayoutEngine } from '../../machines/chart';
import { allCharts } from '../cli/draw-chart';

/** The app bundles these pictures too: see `src/inspector/chart/ready-made.ts`. */
export const CHARTS_FOLDER = 'docs/charts';
const CHARTS_PAGE = 'docs/developers/charts.md';

const INTRODUCTION = `# The charts

This page shows every machine in Statecade, drawn from its source. To see one run, open it in
[the inspector](inspector.md). \`npm run charts\` writes this page and its pictures, and
[\`statecade chart\`](command.md) draws any one of them, as SVG or Mermaid.

## How to read one

- **A box is a state.** Start at the dot. A box inside another is part of it, so an arrow from the outer box applies in every state within.
- **Dashed boxes are regions,** which all run at once. A double border marks a final state. \`(H)\` is history: it returns to the state that was last active beside it.
- **An arrow is a transition,** and its label says when it is taken. Arrows to the same state join into one line.
  - A filled label, such as \`SPIN\`, is taken when that event arrives.
  - A dashed label, such as \`after spinTime\`, is taken when that delay runs out.
  - The label _always_, which has no border, is taken at once.
  - A square label, \`done\` or \`error\`, is taken when the state's work ends or fails.
- **\`[canSpin]\` is a guard,** which must hold. Numbered guards are tried in order, and \`[else]\` is taken when none holds.
- **An action follows a slash.** A state lists those that it runs on \`entry\` and \`exit\`, and the events that it handles without leaving.
- **\`invoke\` names an actor** that lives as long as the state. An underlined one has a chart of its own.
`;

function sectionOf({ id, root }: Chart): string {
  return `## ${id}\n\n${root.description}\n\n![The ${id} statechart](../charts/${id}.svg)\n`;
}

/** The text of the page of charts and of each picture in it, by path. */
export async function chartPages(elk: LayoutEngine): Promise<Map<string, string>> {
  const charts = allCharts();
  const contents = `## The machines\n\n${charts.map(({ id }) => `- [${id}](#${id})\n`).join('')}`;
  const pages = new Map([
    [CHARTS_PAGE, [INTRODUCTION, contents, ...charts.map(sectionOf)].join('\n')],
  ]);
  for (const chart of charts) {
    pages.set(
      `${CHARTS_FOLDER}/${chart.id}.svg`,
      `${drawSvg(await layOutChart(chart, { elk }))}\n`,
    );
  }
  return pages;
}
