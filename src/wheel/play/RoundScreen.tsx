import { createMemo, createSignal, Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { inFigures } from '../../../machines/wheel';
import type { WheelMove } from '../../../machines/wheel';
import { onChange } from '../../app/hosting/changes';
import { useDialog } from '../../app/hosting/dialog';
import { Button } from '../../ui/Button';
import { Confetti } from '../../ui/Confetti';
import { draftOf } from './answer';
import { PuzzleBoard } from '../board/PuzzleBoard';
import { SolveDialog } from './SolveDialog';
import type { Scene } from './scene';
import { Controls } from './Controls';
import { listenToKeys } from './keys';
import { HostFigure } from '../art/HostFigure';
import { PlayerPanels } from './PlayerPanels';
import { BonusStage } from '../show/BonusStage';
import { GuessForm } from '../show/GuessForm';
import { Plaque } from '../show/Plaque';
import { TossUpStage } from '../show/TossUpStage';
import { SpeechBubbles } from '../feedback/SpeechBubbles';
import { WheelStage } from '../stage/WheelStage';
import { CONFETTI_COLOURS } from '../art/Curtain';
import type { Mood } from '../art/Studio';
import { useUnit } from '../art/unit';
import styles from './RoundScreen.module.css';

/** How far into a spin the wheel is slow enough to read in the zoomed view. */
const ZOOM_FROM = 0.4;

export interface RoundScreenProps {
  readonly scene: Scene;
  /** Of the spin that is being shown, from 0 to 1. */
  readonly progress: number;
  /** On the bonus clock, while it runs. */
  readonly secondsLeft?: number;
  readonly refusal?: string;
  readonly isMotionReduced: boolean;
  readonly isHighContrast: boolean;
  /** A room's shared screen, which has no seat. */
  readonly isWatching?: boolean;
  readonly whyReadOnly?: string;
  readonly whyNot: (move: WheelMove) => string | undefined;
  readonly onMove: (move: WheelMove) => void;
  /** A teammate has pressed Solve or the buzzer, and has the answer box. */
  readonly isTeammatesMove?: boolean;
  /** Only where the host is. */
  readonly onJudge?: (isRight: boolean) => void;
  readonly onSkip: () => void;
  readonly onPeg: () => void;
  readonly onNewGame?: () => void;
}

export function RoundScreen(props: RoundScreenProps): JSX.Element {
  const unit = useUnit();
  // Kept here, so that a look back at an earlier point in the bonus round does not lose it.
  const [typed, setTyped] = createSignal('');
  const draft = createMemo(() =>
    props.scene.isGuessOpen ? draftOf(props.scene.shown, typed()) : undefined,
  );
  // A spun round has its confetti on its summary.
  const hasConfetti = (): boolean =>
    !props.isMotionReduced &&
    Boolean(props.scene.winner && (props.scene.tossUp ?? props.scene.bonus));

  const needsRoom = (): boolean =>
    props.scene.isGuessOpen ||
    Boolean(props.scene.tossUp ?? props.scene.bonus?.categories ?? props.scene.bonus?.result);
  function mood(): Mood | undefined {
    if (props.scene.bonus?.result?.isWon) {
      return 'win';
    }
    return props.scene.banner?.isBad ? 'setback' : undefined;
  }

  const helping = useDialog('Answer for the team');
  onChange(() => props.scene.isSolveOpen, helping.close);
  const isLeftToTeammate = (): boolean =>
    props.scene.isSolveOpen && props.isTeammatesMove === true && !helping.isOpen();
  const isSolveOpen = (): boolean => props.scene.isSolveOpen && !isLeftToTeammate();

  function backOut(): void {
    if (!props.whyNot({ type: 'CANCEL' }) && !isLeftToTeammate()) {
      props.onMove({ type: 'CANCEL' });
    } else if (props.scene.isPause) {
      props.onSkip();
    }
  }
  // eslint-disable-next-line solid/reactivity -- it is an event handler
  listenToKeys(props, backOut);

  return (
    <>
      <div
        class={styles.round}
        style={{ '--length': props.scene.category.length }}
        data-needs-room={needsRoom()}
        data-is-spinning={props.scene.spin !== null}
        data-is-watching={props.isWatching}
        data-mood={mood()}
        inert={isSolveOpen()}
      >
        <div class={styles.heading}>
          <h2>{props.scene.heading}</h2>
          <Show when={props.onNewGame}>
            <Button look="quiet" whyNot={props.whyReadOnly} onClick={props.onNewGame}>
              New game
            </Button>
          </Show>
        </div>
        <div class={styles.board}>
          <PuzzleBoard
            alphabet={props.scene.alphabet}
            category={props.scene.category}
            rows={draft()?.rows ?? props.scene.rows}
          />
        </div>
        <div class={styles.vanna}>
          <HostFigure who="vanna" gesture={props.scene.gestures.vanna} />
        </div>
        <div class={styles.wheel} data-kind={props.scene.kind}>
          <Switch>
            <Match when={props.scene.tossUp}>
              {(tossUp) => (
                <TossUpStage
                  {...tossUp()}
                  whyNot={(seat) => props.whyNot({ type: 'BUZZ', seat })}
                  onBuzz={(seat) => props.onMove({ type: 'BUZZ', seat })}
                />
              )}
            </Match>
            <Match when={props.scene.bonus}>
              {(bonus) => (
                <BonusStage
                  {...bonus()}
                  secondsLeft={props.secondsLeft}
                  whyNot={(place) => props.whyNot({ type: 'PICK', place })}
                  onPick={(place) => props.onMove({ type: 'PICK', place })}
                >
                  <Show when={draft()}>
                    {(guess) => (
                      <GuessForm
                        typed={typed()}
                        alphabet={props.scene.alphabet}
                        misfit={guess().misfit}
                        whyReadOnly={props.whyReadOnly}
                        onType={setTyped}
                        onGuess={() => props.onMove({ type: 'ANSWER', text: guess().text })}
                        onGiveUp={() => props.onMove({ type: 'PASS' })}
                      />
                    )}
                  </Show>
                </BonusStage>
              )}
            </Match>
            <Match when>
              <WheelStage
                wedges={props.scene.wedges}
                angle={props.scene.angle}
                spin={props.scene.spin}
                progress={props.progress}
                isZoomShown={props.scene.spin !== null && props.progress >= ZOOM_FROM}
                canSpin={!props.whyNot({ type: 'SPIN' })}
                onFlick={(speed) => props.onMove({ type: 'SPIN', speed })}
                onPeg={props.onPeg}
                isMotionReduced={props.isMotionReduced}
                isHighContrast={props.isHighContrast}
              />
            </Match>
          </Switch>
          <Show when={props.scene.fixedValue}>
            {(value) => (
              <div class={styles.value}>
                <Plaque label="Each consonant" text={inFigures(value(), unit())} />
              </div>
            )}
          </Show>
          <Show when={props.scene.banner}>
            {(banner) => (
              <p class={styles.banner} data-is-bad={banner().isBad}>
                {banner().text}
              </p>
            )}
          </Show>
        </div>
        <div class={styles.pat}>
          <HostFigure who="pat" gesture={props.scene.gestures.pat} />
        </div>
        <div class={styles.speech}>
          <SpeechBubbles remarks={props.scene.remarks} />
        </div>
        <div class={styles.controls}>
          <Controls
            kind={props.scene.kind}
            alphabet={props.scene.alphabet}
            status={isLeftToTeammate() ? 'A teammate is typing the answer.' : props.scene.status}
            onHelp={isLeftToTeammate() ? helping.open : undefined}
            refusal={props.refusal}
            called={props.scene.called}
            legalMoves={isLeftToTeammate() ? [] : props.scene.legalMoves}
            canSkip={props.scene.isPause && !props.whyReadOnly}
            whyNot={props.whyNot}
            onMove={props.onMove}
            isWatching={props.isWatching}
            isListening={props.scene.isListening}
            onJudge={props.onJudge}
            onSkip={props.onSkip}
          />
        </div>
        <div class={styles.players}>
          <PlayerPanels players={props.scene.players} />
        </div>
      </div>
      <Show when={hasConfetti()}>
        <Confetti colours={CONFETTI_COLOURS} />
      </Show>
      <Show when={isSolveOpen()}>
        <SolveDialog
          category={props.scene.category}
          shown={props.scene.shown}
          whyReadOnly={props.whyReadOnly}
          onAnswer={(text) => props.onMove({ type: 'ANSWER', text })}
          buzzer={props.scene.tossUp && props.scene.player}
          onCancel={() => props.onMove({ type: props.scene.tossUp ? 'PASS' : 'CANCEL' })}
        />
      </Show>
    </>
  );
}
