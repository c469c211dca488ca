import type { Meta } from '@storybook/html';
import { onCleanup } from 'solid-js';
import type { Component } from 'solid-js';
import { fn } from 'storybook/test';
import { createMatch, playOut, realTime, stateName } from '../machines/kit';
import type {
  BotRunner,
  Game,
  GameTypes,
  MatchRecord,
  Picture,
  PlayOutOptions,
} from '../machines/kit';
import type { ScreenProps } from '../src/app/game-module';
import { connectMatch } from '../src/app/match-view';
import { mount } from './mount';

/** One game, which goes the same way every time. */
export interface Script<Types extends GameTypes> {
  readonly game: Game<Types>;
  readonly setup: Types['setup'];
  readonly seed: number;
  readonly bots?: BotRunner;
  /** Makes the moves of the people. */
  readonly standIn: PlayOutOptions<Types>['standIn'];
}

/** A story shows the first moment of its script that fits these. */
export interface ReplayArgs {
  readonly state: string;
  readonly fromMove: number;
  readonly awaitsPerson: boolean;
  readonly isClockRunning: boolean;
  readonly onNewGame: (choice: unknown) => void;
}

function recordUpTo<Types extends GameTypes>(
  { game, setup, seed, bots, standIn }: Script<Types>,
  { state, fromMove, awaitsPerson }: ReplayArgs,
): MatchRecord<Types> {
  const isCutOff = (picture: Picture<Types['context']>): boolean =>
    picture.moveCount >= fromMove &&
    stateName(picture).split(' ').includes(state) &&
    (!awaitsPerson ||
      game.legalMoves(picture).some((move) => !game.whyRefused(picture, move, 'player')));

  const match = playOut(game, setup, seed, bots, { standIn, isCutOff });
  match.stop();
  if (!isCutOff(match.picture())) {
    throw new Error(`From move ${fromMove} on, this game of ${game.id} never rests in "${state}".`);
  }
  return match.record();
}

/** Stories of a game's whole screen. Each records the script up to a state, and replays that. */
export function replayed<Types extends GameTypes, Choice>(
  Screen: Component<ScreenProps<Types, Choice>>,
  loadScript: () => Script<Types> | Promise<Script<Types>>,
): Meta<ReplayArgs> {
  return {
    args: { fromMove: 0, awaitsPerson: false, isClockRunning: false, onNewGame: fn() },
    argTypes: {
      state: { control: 'text', description: 'A state, as `data-state` names it' },
      fromMove: { control: { type: 'number', min: 0 } },
    },
    loaders: async () => ({ script: await loadScript() }),
    render(args, { loaded }) {
      const script: Script<Types> = loaded.script;
      const record = recordUpTo(script, args);
      return mount(() => {
        const match = createMatch(script.game, record, { ticker: realTime, bots: script.bots });
        onCleanup(match.stop);
        if (!args.isClockRunning) {
          match.pause();
        }
        const view = connectMatch(match);
        return <Screen view={view} onNewGame={args.onNewGame} />;
      }, 'stage')({});
    },
  };
}
