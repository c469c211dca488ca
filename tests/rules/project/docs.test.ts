/* The manual points only at what exists: pages, headings, files and npm scripts. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';

const MANUAL = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.md'))
  .map((path) => join('docs', path));
const INDEX = join('docs', 'README.md');

const LINK = /\]\((?!https?:)([^)]+)\)/g;
const HEADING = /^#+ (.+)$/gm;
const SOURCE_PATH = /`((?:docs|machines|public|src|stories|tests|tools|\.ci)\/[^`\s]*)`/g;
const PLACEHOLDER = /[<*]|NAME/;
const SCRIPT = /npm run (?:-s )?([a-z][\w:-]*)/g;

function findIn(page: string, pattern: RegExp): string[] {
  return [...readFileSync(page, 'utf8').matchAll(pattern)].map(([, found]) => found!);
}

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || findIn(target, HEADING).map(anchorOf).includes(anchor));
}

describe.each(['README.md', 'CHANGELOG.md', ...MANUAL])('%s', (page) => {
  it('links to pages and headings that exist', () => {
    expect(findIn(page, LINK).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
  });

  it('names files that exist', () => {
    const paths = findIn(page, SOURCE_PATH).filter((path) => !PLACEHOLDER.test(path));
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });

  it('names npm scripts that exist', () => {
    const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(findIn(page, SCRIPT).filter((name) => !(name in scripts))).toEqual([]);
  });
});

it('lists every page in the index', () => {
  const listed = findIn(INDEX, LINK).map((link) => join('docs', link));
  expect(MANUAL.filter((page) => page !== INDEX && !listed.includes(page))).toEqual([]);
});
