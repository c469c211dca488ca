import { ErrorBoundary, onCleanup } from 'solid-js';
import type { JSX } from 'solid-js';
import { parseRecord, problemOf } from '../../../machines/kit';
import { framesOf, frameAfter, playbackMachine } from '../../../machines/shell';
import type { GameTypes, MatchRecord } from '../../../machines/kit';
import { focusedElement, returnFocusTo } from '../../ui/input/focus';
import { ProblemPanel } from '../../ui/ProblemPanel';
import type { GameModule } from '../hosting/game-module';
import stage from '../hosting/GameStage.module.css';
import { useFlow } from '../hosting/flows';
import { connectReplay } from './replay-source';
import styles from './Replay.module.css';
import { ReplayBar } from './ReplayBar';

export interface ReplayProps<Types extends GameTypes, Choice> {
  readonly module: Pick<GameModule<Types, Choice, unknown>, 'game' | 'Screen'>;
  /** It must be known to replay. Another record needs another `Replay`. */
  readonly record: MatchRecord;
  /** It is offered only for a finished game, since a review shows every hand. */
  readonly onReview?: () => void;
  readonly onClose: () => void;
}

/** A record, played back on its game's own screen. */
export default function Replay<Types extends GameTypes, Choice>(
  props: ReplayProps<Types, Choice>,
): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- it has one record for its whole life
  const { module, record } = props;
  const replay = framesOf(module.game, parseRecord(module.game, record, 'the record'));
  const last = replay.frames.at(-1);
  const isFinished = last !== undefined && module.game.isFinished(last.snapshot);
  const playback = useFlow(playbackMachine, { input: { holds: replay.holds } });
  const { snapshot } = playback;
  const source = connectReplay(module.game, replay, snapshot);
  function noteClick({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('button, select, [role="button"]')) {
      playback.send({ type: 'TRY_TO_PLAY' });
    }
  }
  // The focus goes with the bar, so it returns to what opened the replay, unless the game takes it.
  const opener = focusedElement();
  onCleanup(() => returnFocusTo(opener));
  const failure = (error: unknown, retry: () => void): JSX.Element => (
    <ProblemPanel title="This move cannot be shown" problem={problemOf(error)} onRetry={retry} />
  );

  return (
    <div class={styles.replay}>
      <div class={stage.stage} data-motion={snapshot().matches('paused') ? 'reduced' : undefined}>
        <div class={stage.screen} on:click={{ handleEvent: noteClick, capture: true }}>
          <ErrorBoundary fallback={failure}>
            <module.Screen source={source} />
          </ErrorBoundary>
        </div>
      </div>
      <ReplayBar
        state={snapshot().value}
        move={source.view().moveCount}
        moveCount={replay.moveCount}
        speed={snapshot().context.speed}
        refusal={
          snapshot().context.wasPlayTried ? 'This is a replay. Close it to play.' : undefined
        }
        onPlay={() => playback.send({ type: 'PLAY' })}
        onPause={() => playback.send({ type: 'PAUSE' })}
        onSeek={(moves) => playback.send({ type: 'SEEK', frame: frameAfter(replay, moves) })}
        onSpeed={(speed) => playback.send({ type: 'SET_SPEED', speed })}
        onReview={isFinished ? props.onReview : undefined}
        onClose={props.onClose}
      />
    </div>
  );
}
