import { readdirSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import solid from 'eslint-plugin-solid/configs/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** The shared folders of `machines/`. Each may import only those before it, and a game only the first two. */
const SHARED = ['kit', 'lists', 'chart', 'inspector', 'shell', 'room'];

/** It teaches with a real game, and so may import any. */
const LESSON = 'lesson';

const GAMES = readdirSync(new URL('machines', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && ![...SHARED, LESSON].includes(entry.name))
  .map((entry) => entry.name);

/** Matches a relative import that passes through one of these folders. */
const through = (folders) => `^\\.(.*/)?(${folders.join('|') || '$^'})(/|$)`;

const BROWSER_SIDE = {
  regex: `^(solid-js|@solidjs|@xstate/solid|three|node:)|${through(['src', 'tools', 'stories', 'tests'])}`,
  message: 'machines/ runs anywhere: it imports no view, no tool and nothing of Node.',
};
const TOOL_SIDE = {
  regex: `^node:|${through(['tools', 'stories', 'tests'])}`,
  message: 'src/ imports only from src/ and machines/.',
};
const VIEW_SIDE = {
  regex: through(['src', 'stories', 'tests']),
  message: 'tools/ imports only from tools/ and machines/.',
};
const INSIDES = {
  regex: '/machines/[^/]+/.',
  message: "Import a folder of machines/ through its index.ts, the folder's one public face.",
};
const SIBLING_INSIDES = {
  regex: `^(\\.\\./)+(${SHARED.join('|')})/`,
  message: INSIDES.message,
};
const SECRETS = {
  regex: '/machines/kit$',
  importNames: ['ActorSnapshot', 'Snapshot', 'Match', 'MatchRecord', 'createMatch', 'replay'],
  message: "A game's screen gets one seat's view, and never a snapshot, a match or a record.",
};
const sharedAfter = (folder) => ({
  regex: `^(\\.\\./)+(${SHARED.slice(SHARED.indexOf(folder) + 1).join('|') || '$^'})$`,
  message: `The folders of machines/ import one way: ${SHARED.toReversed().join(', then ')}.`,
});

/** It goes by where an import leads, since a game's name may be that of a file in another. */
const noOtherGame = {
  create(context) {
    const folderOf = (path) => relative(import.meta.dirname, path).split(sep)[1];
    const own = folderOf(context.filename);
    function check({ source }) {
      const isRelative = String(source?.value).startsWith('.');
      const folder = isRelative && folderOf(resolve(dirname(context.filename), source.value));
      if (GAMES.includes(folder) && ![folder, LESSON].includes(own)) {
        context.report({
          node: source,
          message: 'Shared code names no game, and no game imports another.',
        });
      }
    }
    return {
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)':
        check,
    };
  },
};

function forbidImports(files, patterns) {
  const dynamicImports = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  return {
    files,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: patterns.map((pattern) => ({ ...pattern, caseSensitive: true })) },
      ],
      'no-restricted-syntax': ['error', ...dynamicImports],
    },
  };
}

const importDirections = [
  {
    files: ['{machines,src}/**'],
    plugins: { statecade: { rules: { 'no-other-game': noOtherGame } } },
    rules: { 'statecade/no-other-game': 'error' },
  },
  ...SHARED.map((folder) =>
    forbidImports([`machines/${folder}/**`], [BROWSER_SIDE, SIBLING_INSIDES, sharedAfter(folder)]),
  ),
  forbidImports(['src/**'], [TOOL_SIDE, INSIDES]),
  forbidImports([`machines/${LESSON}/**`], [BROWSER_SIDE, SIBLING_INSIDES]),
  forbidImports(['tools/**'], [VIEW_SIDE, INSIDES]),
  ...GAMES.flatMap((game) => [
    forbidImports([`machines/${game}/**`], [BROWSER_SIDE, SIBLING_INSIDES, sharedAfter('lists')]),
    forbidImports([`src/${game}/**`], [TOOL_SIDE, INSIDES, SECRETS]),
  ]),
];

const REPLAYABLE = "A match must replay: use the kit's generator and clock.";

export default defineConfig(
  globalIgnores(['dist', 'dist-cli', 'dist-inspector', 'storybook-static', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['{src,stories}/**/*.{ts,tsx}'],
    ...solid,
    rules: {
      ...solid.rules,
      'solid/reactivity': [
        'warn',
        {
          customReactiveFunctions: [
            'onChange',
            'loadWheel3d',
            'on',
            'subscribe',
            'provide',
            'keepingFocus',
            'keepMarked',
          ],
        },
      ],
    },
  },
  {
    files: ['{machines,src,tools}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      curly: 'error',
      eqeqeq: 'error',
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['machines/**'],
    ignores: ['machines/kit/clock.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'setTimeout', 'setInterval', 'performance', 'crypto'].map((name) => ({
          name,
          message: REPLAYABLE,
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: REPLAYABLE },
      ],
    },
  },
  importDirections,
);
