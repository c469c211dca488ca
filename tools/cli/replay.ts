import type { Command } from 'commander';
import {
  gameOfRecord,
  MAX_RECORD_BYTES,
  parseRecordFile,
  parseRecord,
  replay,
  stateName,
} from '../../machines/kit';
import { EXAMPLES } from './examples';
import { readText } from './files';
import { printResult } from './output';

async function replayFile(file: string, _options: unknown, command: Command): Promise<void> {
  const json = parseRecordFile(await readText(file, MAX_RECORD_BYTES), file);
  const games = EXAMPLES.flatMap(({ sample }) => (sample ? [sample.game] : []));
  const game = gameOfRecord(games, json, file);
  const snapshot = replay(game, parseRecord(game, json, file), {
    file,
    finalPauses: Infinity,
  }).snapshot();
  const result = {
    game: game.id,
    moves: snapshot.moveCount,
    finished: game.isFinished(snapshot),
    state: stateName(snapshot),
    scores: game.scores(snapshot),
  };
  printResult(
    command,
    result,
    [
      `A${result.finished ? ' finished' : 'n unfinished'} game of ${game.id}, with ${result.moves} moves.`,
      `State: ${result.state}`,
      `Scores: ${result.scores.join(', ')}`,
    ].join('\n'),
  );
}

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('replay a saved match, and say how it stands')
    .argument('<record>', 'a record, as JSON')
    .action(replayFile);
}
