import Images from 'lucide-solid/icons/images';
import Users from 'lucide-solid/icons/users';
import { createEffect, createMemo, on, onCleanup, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { peopleIn, refusalOf, refusalText } from '../../machines/kit';
import { MAX_PLAYERS, witch } from '../../machines/witch';
import type { Move, WitchTypes } from '../../machines/witch';
import { useDialog } from '../app/hosting/dialog';
import type { ScreenProps } from '../app/hosting/screen';
import { useSender, whyNoNewGame, whyReadOnly } from '../app/hosting/sender';
import { announce } from '../app/messages/announce';
import { isMotionReduced } from '../app/settings/settings';
import { Button } from '../ui/Button';
import { isFocusOutsidePlay } from '../ui/input/focus';
import { Scene } from './art/Scene';
import { Board } from './board/Board';
import type { BoardHandle } from './board/Board';
import { connectTiles } from './board/connect';
import { keepFacesLoaded } from './board/keep-faces-loaded';
import { createPeekCountdown, createSwapProgress } from './board/pauses';
import { setShownTheme } from './content/shown-theme';
import { artUrl, lookOf, themeFileUrl } from './content/theme-files';
import { followCues } from './feedback/cues';
import { statusText, verdictText } from './feedback/words';
import { BotDialog, Confetti, PairPanel, Themes, WinDialog } from './on-need';
import { bestFor, keepIfBest, resultOf } from './play/bests';
import { createCluesSwitch } from './play/clues';
import {
  askedUrl,
  connectNames,
  moodOf,
  namedPortraits,
  portraitsOf,
  TONES,
  turnedWords,
} from './play/connect';
import { Frame } from './play/Frame';
import { NamePanel } from './play/NamePanel';
import { Progress } from './play/Progress';
import { Scoreboard } from './play/Scoreboard';
import { StatusLine } from './play/StatusLine';
import type { Choice } from './setup/choice';
import { LevelButtons } from './setup/LevelButtons';
import { PlayerButtons } from './setup/PlayerButtons';

const CONFETTI_COLOURS = ['#ff6600', '#ffd45e', '#b4f06a', '#b45cf0', '#ffffff'];

export function Screen(props: ScreenProps<WitchTypes, Choice>): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps one source for its whole life
  const { source } = props;
  const { view } = source;
  const tiles = createMemo(() => connectTiles(view()));
  const names = createMemo(() => connectNames(view()));
  const portraits = createMemo(() => namedPortraits(view()));
  const playerNames = createMemo(() => view().seats.map(({ name }) => name));
  const isOver = createMemo(() => view().phase === 'won');
  const swapProgress = createSwapProgress(source);
  const countdown = createPeekCountdown(source);
  const [hasClues, setClues] = createCluesSwitch(() => !props.controls);
  const library = useDialog('Themes');
  const botDialog = useDialog('Bot');
  const isFixed = (): boolean => lookOf(view().theme) === 'witches';
  const people = (): number => peopleIn(view()).length;

  function bannerUrl(): string | undefined {
    const { id, art } = view().theme;
    return isFixed() && art.banner ? themeFileUrl(id, art.banner) : undefined;
  }

  createEffect(() => setShownTheme(view()));
  onCleanup(() => setShownTheme(undefined));

  // A room has fetched its own pictures.
  if (!source.isInRoom) {
    keepFacesLoaded(view);
  }
  followCues(source);
  // With the last name, as a reload in the pause after it would miss the cue for the win.
  source.onCue(({ type }) => type === 'named' && !source.isInRoom && keepIfBest(view()));

  // The result is fetched while the game is played, so that it is there at the end.
  createEffect(() => view().moveCount > 0 && void WinDialog.preload());

  let board: BoardHandle | undefined;
  function focusBoard(): void {
    if (!isFocusOutsidePlay()) {
      board?.focus();
    }
  }
  const isFocusAway = createMemo(() => view().phase === 'identify.asking' || isOver());
  createEffect(on(isFocusAway, (isAway, wasAway) => wasAway && !isAway && focusBoard()));

  const { send } = useSender(witch, props, {
    explain: announce,
    mayFollow: ({ type }) => type === 'FLIP',
  });

  // The past looks as it did, so a tile or a name says that it is read-only when it is pressed.
  function whyNot(move: Move): string | undefined {
    const refusal = refusalOf(witch, view(), move);
    return refusal && refusalText(witch, refusal);
  }

  function newGame(changes: Partial<Choice>): void {
    props.controls?.newGame({ ...props.controls.choice(), only: undefined, ...changes });
  }

  const levelButtons = (): JSX.Element => (
    <LevelButtons
      levels={view().theme.levels}
      characterCount={view().theme.characterCount}
      current={view().level}
      whyNot={whyReadOnly(props)}
      onPick={(level) => newGame({ level })}
      onRefused={announce}
    />
  );
  const playerButtons = (): JSX.Element => (
    <PlayerButtons
      players={people()}
      hasBot={people() < view().seats.length}
      onPickBot={botDialog.open}
      whyNot={whyReadOnly(props)}
      onPick={(players) => newGame({ players })}
      onRefused={announce}
    />
  );
  const themesButton = (): JSX.Element => (
    <Button icon={Images} whyNot={whyReadOnly(props)} onClick={library.open} onRefused={announce}>
      Themes
    </Button>
  );

  return (
    <Scene
      colours={view().theme.colours}
      lettering={view().theme.lettering}
      staging={isFixed() ? 'fixed' : 'open'}
      backdropUrl={artUrl(view().theme, 'backdrop')}
      state={view().state}
    >
      <Frame
        title={view().theme.title}
        bannerUrl={bannerUrl()}
        isAsking={view().phase === 'identify.asking'}
        isInert={isOver()}
        themes={!source.isInRoom && themesButton()}
        friends={
          <Show when={props.controls?.invite}>
            {(invite) => (
              <Button
                icon={Users}
                aria-label="Play with friends"
                onClick={() => props.controls && invite()(props.controls.choice())}
              >
                Friends
              </Button>
            )}
          </Show>
        }
        levels={!source.isInRoom && levelButtons()}
        players={!source.isInRoom && playerButtons()}
        progress={
          <Progress
            hasNaming={view().hasNaming}
            named={view().named.length}
            pairs={view().pairCount}
            attempts={view().attempts}
          />
        }
        status={
          <StatusLine
            text={statusText(view())}
            tone={TONES[view().phase]}
            countdown={countdown()}
            canSkip={
              props.controls !== undefined &&
              view().pause !== null &&
              (!source.isInRoom || view().seat === view().turn)
            }
            onSkip={() => {
              focusBoard();
              props.controls?.skipPause();
            }}
          />
        }
        scores={
          <Scoreboard
            names={playerNames()}
            scores={view().scores}
            seat={view().turn}
            gain={view().phase === 'flip.first' ? 0 : view().gain}
          />
        }
        board={
          <Board
            ref={(handle) => (board = handle)}
            grid={view().grid}
            tiles={tiles()}
            backUrl={artUrl(view().theme, 'back')}
            swapProgress={swapProgress()}
            countdown={countdown()}
            mood={moodOf(view())}
            canFlip={(square) => whyNot({ type: 'FLIP', square }) === undefined}
            onPick={(square) => send({ type: 'FLIP', square })}
          />
        }
        names={
          <Show
            when={view().hasNaming}
            fallback={<PairPanel turned={turnedWords(view())} found={portraits()} />}
          >
            <NamePanel
              question={view().theme.question}
              names={names()}
              askedUrl={askedUrl(view())}
              lastNamed={portraits().at(-1)}
              hasClues={hasClues()}
              whyNot={(name) => whyNot({ type: 'NAME', name })}
              onPick={(name) => send({ type: 'NAME', name })}
              onCluesChange={setClues}
            />
          </Show>
        }
      />
      <Show when={isOver()}>
        <WinDialog
          verdict={verdictText(view())}
          levelLabel={view().theme.levels.find(({ id }) => id === view().level)?.label ?? ''}
          result={resultOf(view())}
          best={props.controls && !source.isInRoom ? bestFor(view()) : undefined}
          names={playerNames()}
          scores={view().scores}
          portraits={portraits()}
          missed={portraitsOf(view(), view().missed)}
          onPractise={() =>
            newGame({ only: view().missed.map(({ name, match }) => ({ name, match })) })
          }
          whyNotAgain={whyNoNewGame(props)}
          onPlayAgain={() => newGame({})}
          onRefused={announce}
        >
          <Show when={!source.isInRoom}>
            {levelButtons()}
            {playerButtons()}
            {themesButton()}
          </Show>
        </WinDialog>
        <Show when={!isMotionReduced()}>
          <Confetti colours={CONFETTI_COLOURS} />
        </Show>
      </Show>
      <Show when={botDialog.isOpen()}>
        <BotDialog
          current={props.controls?.choice().bot}
          onClose={botDialog.close}
          onPick={(bot) => {
            botDialog.close();
            newGame({ bot, players: Math.min(people(), MAX_PLAYERS - 1) });
          }}
        />
      </Show>
      <Show when={library.isOpen()}>
        <Themes
          current={view().theme.id}
          onClose={library.close}
          onPlay={(theme) => {
            library.close();
            newGame({ theme, level: undefined });
          }}
        />
      </Show>
    </Scene>
  );
}
