import type { Command } from 'commander';
import { addCheckScenario } from './check-scenario';

export function addCheck(program: Command): void {
  const check = program
    .command('check')
    .description('read a content file as the app would, and report its mistakes');
  addCheckScenario(check);
}
