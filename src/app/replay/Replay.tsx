import { useActorRef } from '@xstate/solid';
import { createEffect, createSignal, ErrorBoundary, on, onCleanup } from 'solid-js';
import type { JSX } from 'solid-js';
import { filmOf, frameAfter, parseRecord, playbackMachine, problemOf } from '../../../machines/kit';
import type { GameTypes, MatchRecord } from '../../../machines/kit';
import { focusedElement, returnFocusTo } from '../../ui/focus';
import { ProblemPanel } from '../../ui/ProblemPanel';
import type { GameModule } from '../game-module';
import stage from '../GameStage.module.css';
import { snapshotOf } from '../match-view';
import { connectFilm, NO_MOVES } from './film-view';
import styles from './Replay.module.css';
import { ReplayBar } from './ReplayBar';

export interface ReplayProps<Types extends GameTypes, Choice> {
  readonly module: Pick<GameModule<Types, Choice, unknown>, 'game' | 'Screen'>;
  /** It must be known to replay. Another record needs another `Replay`. */
  readonly record: MatchRecord;
  readonly onClose: () => void;
}

/** A record, played back on its game's own screen. */
export default function Replay<Types extends GameTypes, Choice>(
  props: ReplayProps<Types, Choice>,
): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- it has one record for its whole life
  const { module, record } = props;
  const film = filmOf(module.game, parseRecord(module.game, record, 'the record'));
  const playback = useActorRef(playbackMachine, { input: { holds: film.holds } });
  const snapshot = snapshotOf(playback);
  const [refusal, setRefusal] = createSignal<string>();
  function refuse(): void {
    playback.send({ type: 'PAUSE' });
    setRefusal(NO_MOVES);
  }
  const view = connectFilm(module.game, film, snapshot, refuse);
  createEffect(on(view.picture, () => setRefusal(undefined)));
  // The focus goes with the bar, so it returns to what opened the replay, unless the game takes it.
  const opener = focusedElement();
  onCleanup(() => returnFocusTo(opener));
  const failure = (error: unknown, retry: () => void): JSX.Element => (
    <ProblemPanel title="This move cannot be shown" problem={problemOf(error)} onRetry={retry} />
  );

  return (
    <div class={styles.replay}>
      <div class={stage.stage} data-motion={snapshot().matches('paused') ? 'reduced' : undefined}>
        <div class={stage.screen}>
          <ErrorBoundary fallback={failure}>
            <module.Screen view={view} onNewGame={refuse} />
          </ErrorBoundary>
        </div>
      </div>
      <ReplayBar
        state={snapshot().value}
        move={view.picture().moveCount}
        moveCount={film.moveCount}
        speed={snapshot().context.speed}
        refusal={refusal()}
        onPlay={() => playback.send({ type: 'PLAY' })}
        onPause={() => playback.send({ type: 'PAUSE' })}
        onSeek={(moves) => playback.send({ type: 'SEEK', frame: frameAfter(film, moves) })}
        onSpeed={(speed) => playback.send({ type: 'SET_SPEED', speed })}
        onClose={props.onClose}
      />
    </div>
  );
}
