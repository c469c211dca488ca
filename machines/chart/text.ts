import type { Caption, TextLine, TextRole } from './layout';

export const FONTS: Readonly<Record<TextRole, { size: number; weight: number; height: number }>> = {
  title: { size: 20, weight: 700, height: 26 },
  name: { size: 15, weight: 700, height: 20 },
  note: { size: 11, weight: 400, height: 14 },
  detail: { size: 10, weight: 400, height: 13 },
  trigger: { size: 11, weight: 700, height: 14 },
  guard: { size: 11, weight: 400, height: 14 },
  actions: { size: 10, weight: 400, height: 12 },
};

/**
 * Inter's letters by width in ems, rounded up. A table, and not the browser's own measure, makes a
 * layout the same everywhere. Arial and Helvetica, the fallbacks, are narrower.
 */
const WIDTHS: readonly (readonly [string, number])[] = [
  ['ijl', 0.25],
  [" \u00a0I.,:;'!", 0.29],
  ['ftr()[]/', 0.38],
  ['-_"1', 0.48],
  ['sckxyzvaJL?', 0.57],
  ['ehnouEF7', 0.6],
  ['bdgpq02345689', 0.63],
  ['BKPRSTZ', 0.67],
  ['AVXY', 0.7],
  ['CDGHNOQUw', 0.78],
  ['mM', 0.91],
];
const BREAK = /[ \t\r\n]+/;
const WIDEST = 1;
const SLACK = 1.02;
const BOLD_SLACK = 1.08;

export function widthOf(text: string, role: TextRole): number {
  const { size, weight } = FONTS[role];
  const ems = [...text].reduce(
    (sum, letter) => sum + (WIDTHS.find(([letters]) => letters.includes(letter))?.[1] ?? WIDEST),
    0,
  );
  return Math.ceil(ems * size * (weight > 400 ? BOLD_SLACK : SLACK));
}

export type Paragraph = Pick<TextLine, 'role' | 'text' | 'transition' | 'invokes'>;

function wrap({ text, role }: Paragraph, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(BREAK).filter(Boolean)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`, role) <= width) {
      lines[lines.length - 1] = `${last} ${word}`;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

/** Wraps at `width`, or at the longest word if that is wider. */
export function typeset(paragraphs: readonly Paragraph[], width: number): Caption {
  const words = paragraphs.flatMap(({ text, role }) =>
    text.split(BREAK).map((word) => widthOf(word, role)),
  );
  const lines: TextLine[] = [];
  let top = 0;
  for (const paragraph of paragraphs) {
    const { height } = FONTS[paragraph.role];
    top += paragraph.role === 'detail' && lines.at(-1)?.role === 'note' ? 3 : 0;
    for (const text of wrap(paragraph, Math.max(width, ...words))) {
      lines.push({ ...paragraph, text, top, height, width: widthOf(text, paragraph.role) });
      top += height;
    }
  }
  return { lines, width: Math.max(0, ...lines.map((line) => line.width)), height: top };
}
