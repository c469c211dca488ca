import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

/** A component's name has a capital, and is not all capitals. */
const EXPORTS_A_COMPONENT = /^export (default )?(function|const) [A-Z]\w*[a-z]/m;

const components = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.tsx'))
  .filter((path) => EXPORTS_A_COMPONENT.test(readFileSync(`src/${path}`, 'utf8')))
  .map((path) => path.replaceAll('\\', '/').replace(/\.tsx$/, ''));

function whatIsMissing(component: string) {
  const file = `stories/${component}.stories.tsx`;
  if (!existsSync(file)) {
    return [`${file} does not exist`];
  }
  const source = readFileSync(file, 'utf8');
  // A game's whole screen is reached through its module, as the app reaches it.
  const [game] = component.split('/');
  const paths = component.endsWith('Screen') ? `(${component}|${game}/module)` : component;
  const needs = {
    [`does not import src/${component}`]: `^import (?!type )[^;]*/src/${paths}';`,
    [`is not titled ${component}`]: `title: '${component}'`,
    'exports no story': '^export const [A-Z]',
  };
  return Object.entries(needs)
    .filter(([, pattern]) => !new RegExp(pattern, 'm').test(source))
    .map(([lack]) => `${file} ${lack}`);
}

it('finds components, however they are exported, and no entry point', () => {
  expect(components).toEqual(expect.arrayContaining(['ui/Button', 'islands/play/PlayScreen']));
  expect(components).not.toContain('main');
});

it('has stories of every component, at its own path', () => {
  expect(components.flatMap(whatIsMissing)).toEqual([]);
});
