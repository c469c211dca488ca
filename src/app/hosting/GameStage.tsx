import Download from 'lucide-solid/icons/download';
import { createMemo, ErrorBoundary, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { problemOf } from '../../../machines/kit';
import type { GameTypes, Match } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Loading } from '../../ui/Loading';
import { ProblemPanel } from '../../ui/ProblemPanel';
import type { GameModule, NewGameQuestion } from './game-module';
import styles from './GameStage.module.css';
import type { Hosted, Lobby } from './lobby';
import { OvertakenDialog } from './OvertakenDialog';
import { downloadRecord } from '../records/download-record';

const USUAL_QUESTION: NewGameQuestion = { title: 'Start a new game?', confirmLabel: 'New game' };
const KEPT = 'The game in progress stays under Records, where you can go on with it.';
const LOST = 'The game in progress will be lost.';

export interface GameStageProps<Types extends GameTypes, Choice, Content> {
  readonly module: GameModule<Types, Choice, Content>;
  readonly lobby: Lobby<Types, Choice>;
}

/** A game's screen, or what stands in for it while it loads or after it has failed. */
export function GameStage<Types extends GameTypes, Choice, Content>(
  props: GameStageProps<Types, Choice, Content>,
): JSX.Element {
  const isRewound = createMemo(() => props.lobby.hosted()?.source.mode() === 'rewound');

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

  function screen(hosted: Hosted<Types, Choice>): JSX.Element {
    const { match, source, controls } = hosted;
    const reopen = (): void => (match.mode() === 'broken' ? match.open(match.record()) : undefined);
    return (
      <Show when={source.mode() !== 'broken'} fallback={fault(match, match.fault(), reopen)}>
        <Dynamic
          component={props.module.Screen}
          source={source}
          controls={isRewound() ? undefined : controls}
        />
      </Show>
    );
  }

  function question(): NewGameQuestion {
    const view = props.lobby.hosted()?.source.view();
    return (view && props.module.newGameQuestion?.(view)) ?? USUAL_QUESTION;
  }

  return (
    // The past is a still image: pieces must not drop in again at every jump.
    <div class={styles.stage} data-motion={isRewound() ? 'reduced' : undefined}>
      <div
        class={styles.screen}
        inert={props.lobby.problem() !== null || props.lobby.isOvertaken()}
      >
        <Show when={props.lobby.hosted()} keyed>
          {(hosted) => (
            <ErrorBoundary fallback={(error, reset) => fault(hosted.match, error, reset)}>
              {screen(hosted)}
            </ErrorBoundary>
          )}
        </Show>
        <Show when={!props.lobby.match() && !props.lobby.problem()}>
          <Loading label="Setting up…" />
        </Show>
      </div>
      <Show when={props.lobby.isConfirming()}>
        <ConfirmDialog
          {...question()}
          text={props.lobby.isKept() ? KEPT : LOST}
          onConfirm={props.lobby.confirm}
          onCancel={props.lobby.cancel}
        />
      </Show>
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
