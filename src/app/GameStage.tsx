import Download from 'lucide-solid/icons/download';
import { createEffect, createSignal, ErrorBoundary, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { problemOf } from '../../machines/kit';
import type { GameTypes, Match } from '../../machines/kit';
import { Button } from '../ui/Button';
import { Loading } from '../ui/Loading';
import { ProblemPanel } from '../ui/ProblemPanel';
import type { GameModule } from './game-module';
import styles from './GameStage.module.css';
import type { Lobby } from './lobby';
import { connectMatch } from './match-view';
import { OvertakenDialog } from './OvertakenDialog';
import { downloadRecord } from './saves';

export interface GameStageProps<Types extends GameTypes, Choice, Content> {
  readonly module: GameModule<Types, Choice, Content>;
  readonly lobby: Lobby<Types, Choice>;
}

/** A game's screen, or what stands in for it while it loads or after it has failed. */
export function GameStage<Types extends GameTypes, Choice, Content>(
  props: GameStageProps<Types, Choice, Content>,
): JSX.Element {
  const [isRewound, setRewound] = createSignal(false);

  function fault(match: Match<Types>, error: unknown, retry: () => void): JSX.Element {
    function startAfresh(): void {
      const unsubscribe = match.subscribe({
        onRecord() {
          unsubscribe();
          retry();
        },
      });
      props.lobby.newGame(props.module.choiceOf(match.record().setup));
    }
    return (
      <ProblemPanel title="The game has stopped" problem={problemOf(error)} onRetry={retry}>
        <Button icon={Download} onClick={() => downloadRecord(match.record())}>
          Download the record
        </Button>
        <Button onClick={startAfresh}>New game</Button>
      </ProblemPanel>
    );
  }

  function screen(match: Match<Types>): JSX.Element {
    const view = untrack(() => connectMatch(match));
    const reopen = (): void => (match.mode() === 'broken' ? match.open(match.record()) : undefined);
    createEffect(() => setRewound(view.mode() === 'rewound'));
    return (
      <Show when={view.mode() !== 'broken'} fallback={fault(match, match.fault(), reopen)}>
        <Dynamic component={props.module.Screen} view={view} onNewGame={props.lobby.newGame} />
      </Show>
    );
  }

  return (
    // The past is a still picture: pieces must not drop in again at every jump.
    <div class={styles.stage} data-motion={isRewound() ? 'reduced' : undefined}>
      <div
        class={styles.screen}
        inert={props.lobby.problem() !== null || props.lobby.isOvertaken()}
      >
        <Show when={props.lobby.match()} keyed>
          {(match) => (
            <ErrorBoundary fallback={(error, reset) => fault(match, error, reset)}>
              {screen(match)}
            </ErrorBoundary>
          )}
        </Show>
        <Show when={!props.lobby.match() && !props.lobby.problem()}>
          <Loading label="Setting up…" />
        </Show>
      </div>
      <Show when={props.lobby.isOvertaken()}>
        <OvertakenDialog onTakeTheirs={props.lobby.takeTheirs} onKeepOurs={props.lobby.keepOurs} />
      </Show>
      <Show when={props.lobby.problem()}>
        {(problem) => (
          <ProblemPanel
            title="This game could not be set up"
            problem={problem()}
            onRetry={props.lobby.retry}
          >
            <Show
              when={props.lobby.match()}
              fallback={
                <Show when={!props.lobby.isUsualChoice()}>
                  <Button onClick={() => props.lobby.newGame(props.module.defaultChoice())}>
                    Use the usual set-up
                  </Button>
                </Show>
              }
            >
              <Button onClick={props.lobby.dismissProblem}>Back to the game</Button>
            </Show>
          </ProblemPanel>
        )}
      </Show>
    </div>
  );
}
