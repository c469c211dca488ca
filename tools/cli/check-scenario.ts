import type { Command } from 'commander';
import { hexesOf, MAX_SCENARIO_BYTES, readScenario } from '../../machines/islands';
import { readText } from './files';
import { printResult } from './output';

async function checkScenario(file: string, _options: unknown, command: Command): Promise<void> {
  const scenario = readScenario(await readText(file, MAX_SCENARIO_BYTES), file);
  const { id, name, players, minPlayers = players, targetScore } = scenario;
  const land = hexesOf(scenario, 'land').length;
  const fog = hexesOf(scenario, 'fog').length;
  const sea = hexesOf(scenario, 'sea').length;
  const harbours = scenario.harbours.length;
  printResult(
    command,
    { id, name, players, targetScore, land, fog, sea, harbours },
    [
      `${name} [${id}] has no mistakes.`,
      `Hexes: ${land} land, ${fog} fog, ${sea} sea. Harbours: ${harbours}.`,
      `For ${minPlayers < players ? `${minPlayers} to ` : ''}${players} players, to ${targetScore} points.`,
    ].join('\n'),
  );
}

export function addCheckScenario(check: Command): void {
  check
    .command('scenario')
    .description('check a Fog Islands scenario')
    .argument('<file>', 'a scenario, as JSON')
    .action(checkScenario);
}
