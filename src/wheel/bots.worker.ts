import { expose } from 'comlink';
import type { BotRequest } from '../../machines/kit';
import { chooseMove } from '../../machines/wheel';
import type { BotView, RoundMove } from '../../machines/wheel';

expose({
  choose: ({ view, moves, seed }: BotRequest<BotView, RoundMove>) => chooseMove(view, moves, seed),
});
