/* `npm run new-game NAME`. Each file under `template/` ends in `.txt`, so that no tool takes it for source. */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format, getFileInfo, resolveConfig } from 'prettier';
import { capitalised } from '../../machines/kit';
import { allCharts } from '../cli/draw-chart';

const TEMPLATE = 'tools/new-game/template';
const PARENTS = ['machines', 'src', 'stories', 'tests/model'];
const ROUTES = ['charts', 'learn'];

function whyNot(name: string, id: string): string | undefined {
  if (!/^[a-z][a-z\d]*([ -][a-z\d]+)*$/i.test(name) || id.length > 30) {
    return 'Give a name of up to 30 letters, digits, hyphens and spaces, as in "npm run new-game pig".';
  }
  const folder = PARENTS.map((parent) => `${parent}/${id}`).find((path) => existsSync(path));
  if (folder) {
    return `There is already a folder ${folder}. Choose another name.`;
  }
  const isTaken = ROUTES.includes(id) || allCharts().some((chart) => chart.id === id);
  return isTaken
    ? `A page or a machine is already called "${id}". Choose another name.`
    : undefined;
}

async function writeGame(id: string, title: string): Promise<string[]> {
  const fill = (text: string): string =>
    text.replaceAll('__id__', id).replaceAll('__title__', title);
  const templates = readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.txt'),
  );
  return Promise.all(
    templates.sort().map(async (template) => {
      const path = fill(template.slice(0, -'.txt'.length));
      const text = fill(readFileSync(join(TEMPLATE, template), 'utf8'));
      // A long name moves the line breaks.
      const isCode = (await getFileInfo(path)).inferredParser !== null;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(
        path,
        isCode ? await format(text, { ...(await resolveConfig(path)), filepath: path }) : text,
      );
      return path;
    }),
  );
}

const name = process.argv.slice(2).join(' ').trim();
const id = name.toLowerCase().replaceAll(' ', '-');
const problem = whyNot(name, id);
if (problem) {
  console.error(problem);
  process.exit(1);
}
const paths = await writeGame(id, name.split(/[ -]/).map(capitalised).join(' '));
execSync('npm run -s charts');
console.log(`${paths.join('\n')}

Play it with "npm run dev", at #/${id}. Its chart is machines/${id}/charts/${id}.machine.ts.
After you change a chart, run "npm run charts", which draws it for the docs.`);
