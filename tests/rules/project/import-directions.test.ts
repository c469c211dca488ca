import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const linter = new ESLint();

async function refuses(filePath, code) {
  const [{ messages }] = await linter.lintText(code, { filePath });
  return messages.some(({ ruleId }) => /no-restricted|no-other-game/.test(ruleId));
}

it.each([
  ['machines/kit/a.ts', "import '../witch';"],
  ['machines/kit/a.ts', "import '../chart';"],
  ['machines/chart/a.ts', "import '../inspector';"],
  ['machines/shell/a.ts', "import '../kit/run';"],
  ['machines/wheel/a.ts', "import '../shell';"],
  ['src/wheel/a.ts', "import type { Snapshot } from '../../machines/kit';"],
  ['src/witch/a.ts', "import { createMatch } from '../../machines/kit';"],
  ['machines/witch/rules/a.ts', "import '../../wheel/rules/spin';"],
  ['machines/witch/a.ts', "import 'solid-js';"],
  ['machines/wheel/a.ts', "import 'three';"],
  ['machines/wheel/a.ts', "import '../../src/app/sound';"],
  ['machines/wheel/a.ts', 'Math.random();'],
  ['machines/islands/a.ts', 'Date.now();'],
  ['src/wheel/a.ts', "import '../witch/page';"],
  ['src/wheel/a.ts', "import '../../machines/wheel/rules/spin';"],
  ['src/ui/a.ts', "import '../../machines/islands';"],
  ['src/inspector/a.ts', "await import('../wheel/page');"],
  ['tools/cli/a.ts', "import '../../src/app/games';"],
])('the linter refuses in %s: %s', async (file, code) => {
  expect(await refuses(file, code)).toBe(true);
});

it.each([
  ['machines/witch/rules/a.ts', "import '../../kit';"],
  ['src/wheel/a.ts', "import '../../machines/wheel';"],
  ['tools/cli/a.ts', "import '../../machines/islands';"],
  ['src/islands/a.ts', "import './wheel';"],
  ['src/lesson/a.ts', "import '../witch/module';"],
])('the linter allows in %s: %s', async (file, code) => {
  expect(await refuses(file, code)).toBe(false);
});
