import type { Command } from 'commander';
import {
  ContentError,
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
  const named: unknown = Object(json).game;
  const game = EXHIBITS.find(({ sample }) => sample && sample.game.id === named)?.sample?.game;
  if (!game) {
    const cause =
      typeof named === 'string'
        ? `it is a record of "${named}", and there is no such game`
        : 'it is not a Statecade record';
    throw new ContentError(file, [cause]);
  }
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
