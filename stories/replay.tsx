import type { Meta } from '@storybook/html';
import { onCleanup } from 'solid-js';
import { fn } from 'storybook/test';
import { createMatch, personToMove, playOut, realTime, stateName } from '../machines/kit';
import type {
  BotRunner,
  Game,
  GameTypes,
  MatchRecord,
  Snapshot,
  PlayOutOptions,
} from '../machines/kit';
import type { GameModule } from '../src/app/hosting/game-module';
import { connectMatch } from '../src/app/hosting/match-source';
import { mount } from './mount';

/** One game, which goes the same way every time. */
export interface Script<Types extends GameTypes> {
  readonly game: Game<Types>;
  readonly setup: Types['setup'];
  readonly seed: number;
  readonly bots?: BotRunner;
  /** Makes the moves of the people. */
  readonly standIn: PlayOutOptions<Types>['standIn'];
  readonly onView?: PlayOutOptions<Types>['onView'];
}

/** A story shows the first snapshot of its script that fits these. */
export interface ReplayArgs {
  readonly state: string;
  readonly fromMove: number;
  readonly awaitsPerson: boolean;
  readonly isClockRunning: boolean;
  readonly onNewGame: (choice: unknown) => void;
}

function recordUpTo<Types extends GameTypes>(
  { game, setup, seed, bots, standIn, onView }: Script<Types>,
  { state, fromMove, awaitsPerson }: ReplayArgs,
): MatchRecord<Types> {
  const isCutOff = (snapshot: Snapshot<Types['context']>): boolean =>
    snapshot.moveCount >= fromMove &&
    stateName(snapshot).split(' ').includes(state) &&
    (!awaitsPerson || personToMove(game.viewFor(snapshot, null)) !== undefined);

  const match = playOut(game, setup, seed, bots, { standIn, onView, isCutOff });
  match.stop();
  if (!isCutOff(match.snapshot())) {
    throw new Error(`From move ${fromMove} on, this game of ${game.id} never rests in "${state}".`);
  }
  return match.record();
}

/** Stories of a game's whole screen. Each records the script up to a state, and replays that. */
export function replayed<Types extends GameTypes, Choice>(
  { Screen, choiceOf }: Pick<GameModule<Types, Choice, unknown>, 'Screen' | 'choiceOf'>,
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
        const { source, moves } = connectMatch(match);
        const choice = (): Choice => choiceOf(script.setup);
        return <Screen source={source} controls={{ ...moves, choice, newGame: args.onNewGame }} />;
      }, 'stage')({});
    },
  };
}
