import Images from 'lucide-solid/icons/images';
import { createEffect, createMemo, createSignal, on, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { isIn, messageOf, stateName } from '../../machines/kit';
import { isWon } from '../../machines/witch';
import type { Move, Table, WitchTypes } from '../../machines/witch';
import { announce } from '../app/messages/announce';
import type { ScreenProps } from '../app/hosting/game-module';
import { notify } from '../app/messages/notices';
import { isMotionReduced } from '../app/settings/settings';
import { afterPaint } from '../ui/after-paint';
import { Button } from '../ui/Button';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { isFocusOutsidePlay } from '../ui/focus';
import { createTrailing } from '../ui/painted';
import { Board } from './Board';
import type { BoardHandle } from './Board';
import { choiceOf } from './choice';
import type { Choice } from './choice';
import * as connect from './connect';
import { followCues } from './cues';
import { Frame } from './Frame';
import { LevelButtons } from './LevelButtons';
import { NamePanel } from './NamePanel';
import { Confetti, Themes, WinDialog } from './on-need';
import { createPeekCountdown, createSwapProgress } from './pauses';
import { PlayerButtons } from './PlayerButtons';
import { keepLoaded } from './preload';
import { Progress } from './Progress';
import { bestFor, changePreferences, preferences } from './remembered';
import { Scene } from './Scene';
import { Scoreboard } from './Scoreboard';
import { StatusLine } from './StatusLine';
import { isOwnTheme, openOwnFolder, themeFileUrl, tileArtUrl } from './theme-files';
import { statusText, verdictText } from './words';

const CONFETTI_COLOURS = ['#ff6600', '#ffd45e', '#b4f06a', '#b45cf0', '#ffffff'];

export function Screen(props: ScreenProps<WitchTypes, Choice>): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps one view for its whole life
  const { view } = props;
  const { snapshot } = view;
  const table = (): Table => snapshot().context;
  const setup = createMemo(() => table().setup);
  const squares = createMemo(() => connect.connectSquares(snapshot(), view.legalMoves()));
  const names = createMemo(() => connect.connectNames(snapshot()));
  const isAsking = createMemo(() => isIn(snapshot(), 'identify.asking'));
  const isOver = createMemo(() => isIn(snapshot(), 'won'));
  const artUrl = (path?: string): string | undefined =>
    path && themeFileUrl(setup().theme.id, path);
  let board: BoardHandle | undefined;

  followCues(view);
  createEffect(() => keepLoaded(connect.faceUrls(setup())));
  createEffect(() => {
    // A saved game resumes without its content, but an own theme's pictures are in storage.
    if (isOwnTheme(setup().theme.id)) {
      openOwnFolder(setup().theme.id).catch((error) => notify({ text: messageOf(error) }));
    }
  });
  const hasMoved = createMemo(() => snapshot().moveCount > 0);
  createEffect(() => hasMoved() && onCleanup(afterPaint(WinDialog.preload)));

  // The words and the counts follow a tile by a frame.
  const told = createTrailing(snapshot);
  const swapProgress = createSwapProgress(view);
  const countdown = createPeekCountdown(view);

  function focusBoard(): void {
    if (!isFocusOutsidePlay()) {
      board?.focus();
    }
  }
  const isFocusAway = createMemo(() => isAsking() || isOver());
  createEffect(on(isFocusAway, (isAway, wasAway) => wasAway && !isAway && focusBoard()));

  function send(move: Move): void {
    const verdict = view.send(move);
    if (!verdict.accepted) {
      announce(verdict.reason);
    }
  }

  const [unconfirmed, setUnconfirmed] = createSignal<Choice>();
  // A level that is still being dealt must outlast a quick click on the number of players.
  let beingDealt: Choice | undefined;
  createEffect(on(setup, () => (beingDealt = undefined)));
  function askForNewGame(changes: Partial<Choice>): void {
    const choice = { ...(beingDealt ?? choiceOf(setup())), ...changes };
    if (snapshot().moveCount > 0 && !isWon(table())) {
      setUnconfirmed(choice);
    } else {
      beingDealt = choice.theme === setup().theme.id ? choice : undefined;
      props.onNewGame(choice);
    }
  }

  const [isPicking, setPicking] = createSignal(false);
  const themesButton = (): JSX.Element => (
    <Button icon={Images} onClick={() => setPicking(true)}>
      Themes
    </Button>
  );
  const levelButtons = (): JSX.Element => (
    <LevelButtons
      levels={connect.connectLevels(setup())}
      current={setup().level}
      onPick={(level) => askForNewGame({ level })}
      onRefused={announce}
    />
  );
  const playerButtons = (): JSX.Element => (
    <PlayerButtons players={setup().players} onPick={(players) => askForNewGame({ players })} />
  );

  return (
    <Scene
      colours={setup().theme.colours}
      lettering={setup().theme.lettering}
      backdropUrl={artUrl(setup().theme.art.backdrop)}
      state={stateName(snapshot())}
    >
      <Frame
        title={setup().theme.title}
        bannerUrl={artUrl(setup().theme.art.banner)}
        isInert={isOver()}
        themes={themesButton()}
        levels={levelButtons()}
        players={playerButtons()}
        progress={
          <Progress
            named={told().context.finished.length}
            pairs={setup().pairs.length}
            attempts={told().context.attempts}
          />
        }
        status={
          <StatusLine
            text={statusText(told())}
            tone={connect.toneOf(told())}
            countdown={countdown()}
            canSkip={told().pause !== null}
            onSkip={() => {
              focusBoard();
              view.skipPause();
            }}
          />
        }
        scores={
          <Scoreboard
            scores={table().scores}
            seat={table().seat}
            gain={isIn(snapshot(), 'flip') ? 0 : table().gain}
          />
        }
        board={
          <Board
            ref={(handle) => (board = handle)}
            grid={setup().grid}
            squares={squares()}
            backUrl={tileArtUrl(setup().theme, 'back')}
            swapProgress={swapProgress()}
            countdown={countdown()}
            onPick={(square) => send({ type: 'FLIP', square })}
          />
        }
        names={
          <NamePanel
            question={setup().theme.question}
            names={names()}
            askedUrl={connect.askedUrl(snapshot())}
            lastNamed={connect.lastNamed(snapshot())}
            hasClues={preferences().hasClues}
            whyNot={(name) => view.whyRefused({ type: 'NAME', name })}
            onPick={(name) => send({ type: 'NAME', name })}
            onCluesChange={(hasClues) => changePreferences({ hasClues })}
          />
        }
      />
      <Show when={isOver()}>
        <WinDialog
          verdict={verdictText(table())}
          levelLabel={setup().theme.levels.find(({ id }) => id === setup().level)?.label ?? ''}
          result={connect.resultOf(snapshot())}
          best={bestFor(setup())}
          scores={table().scores}
          portraits={connect.namedPortraits(snapshot())}
          onPlayAgain={() => askForNewGame({})}
        >
          {levelButtons()}
          {playerButtons()}
          {themesButton()}
        </WinDialog>
        <Show when={!isMotionReduced()}>
          <Confetti colours={CONFETTI_COLOURS} />
        </Show>
      </Show>
      <Show when={isPicking()}>
        <Themes
          current={setup().theme.id}
          onClose={() => setPicking(false)}
          onPlay={(theme) => {
            setPicking(false);
            askForNewGame({ theme, level: undefined });
          }}
        />
      </Show>
      <Show when={unconfirmed()} keyed>
        {(choice) => (
          <ConfirmDialog
            title="Start a new game?"
            text="The game in progress will be lost."
            confirmLabel="New game"
            onCancel={() => setUnconfirmed(undefined)}
            onConfirm={() => {
              setUnconfirmed(undefined);
              props.onNewGame(choice);
            }}
          />
        )}
      </Show>
    </Scene>
  );
}
