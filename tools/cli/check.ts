import type { Command } from 'commander';
import { addCheckPairs } from './check-pairs';
import { addCheckPuzzles } from './check-puzzles';
import { addCheckScenario } from './check-scenario';
import { addCheckTheme } from './check-theme';

export function addCheck(program: Command): void {
  const check = program
    .command('check')
    .description('read a content file as the app would, and report its mistakes');
  addCheckPuzzles(check);
  addCheckPairs(check);
  addCheckScenario(check);
  addCheckTheme(check);
}
