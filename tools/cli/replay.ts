import type { Command } from 'commander';
import {
  gameOfRecord,
  MAX_RECORD_BYTES,
  parseJson,
  parseRecord,
  replay,
  stateName,
} from '../../machines/kit';
import { EXHIBITS } from './exhibits';
import { readText } from './files';
import { printResult } from './output';

function replayFile(file: string, _options: unknown, command: Command): void {
  const json = parseJson(readText(file, MAX_RECORD_BYTES), file);
  const games = EXHIBITS.flatMap(({ sample }) => (sample ? [sample.game] : []));
  const game = gameOfRecord(games, json, file);
  const picture = replay(game, parseRecord(game, json, file), {
    file,
    finalPauses: Infinity,
  }).picture();
  const result = {
    game: game.id,
    moves: picture.moveCount,
    finished: game.isFinished(picture),
    state: stateName(picture),
    scores: game.scores(picture),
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
