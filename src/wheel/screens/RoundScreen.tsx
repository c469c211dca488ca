import { createEffect, createMemo, createSignal, Match, on, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { inDollars } from '../../../machines/wheel';
import type { RoundMove } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { Confetti } from '../../ui/Confetti';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { createIsInert } from '../../ui/inert';
import { createIsPainted, createTrailing } from '../../ui/painted';
import { draftOf } from '../board/answer';
import { PuzzleBoard } from '../board/PuzzleBoard';
import { SolveDialog } from '../board/SolveDialog';
import type { Scene } from '../connect';
import { ACTIONS, Controls } from '../controls/Controls';
import { listenToKeys } from '../controls/keys';
import { HostFigure } from '../hosts/HostFigure';
import { PlayerPanels } from '../players/PlayerPanels';
import { BonusStage } from '../show/BonusStage';
import { GuessForm } from '../show/GuessForm';
import { Plaque } from '../show/Plaque';
import { TossUpStage } from '../show/TossUpStage';
import { SpeechBubbles } from '../speech/SpeechBubbles';
import { WheelStage } from '../stage/WheelStage';
import { takeFocus } from '../take-focus';
import { CONFETTI_COLOURS } from './Curtain';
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
  readonly whyNot: (move: RoundMove) => string | undefined;
  readonly onMove: (move: RoundMove) => void;
  readonly onRefused: (reason: string) => void;
  readonly onSkip: () => void;
  readonly onPeg: () => void;
  readonly onNewGame: () => void;
}

/** A scene, and why each of the buttons cannot be used in it. */
type Shown = Scene & { readonly whyNot: ReadonlyMap<RoundMove['type'], string | undefined> };

export function RoundScreen(props: RoundScreenProps): JSX.Element {
  // A round opens a frame at a time: its heading, then the puzzle, then the rest of the set.
  const isHeadingPainted = createIsPainted();
  const isBoardPainted = createIsPainted(isHeadingPainted);
  const isPainted = createMemo(() => isHeadingPainted() && isBoardPainted());
  const shown = (): Shown => ({
    ...props.scene,
    whyNot: new Map(ACTIONS.map(({ type }) => [type, props.whyNot({ type })])),
  });
  // The hosts and the money answer a move one frame after the board and the controls.
  const onlookers = createTrailing(() => shown());
  // So do the controls, when Solve opens over them.
  const desk = createMemo(() => (props.scene.isSolveOpen ? onlookers() : shown()));
  createEffect(on(isPainted, () => queueMicrotask(takeFocus)));
  const isInert = createIsInert(() => props.scene.isSolveOpen);
  const [isLeaving, setLeaving] = createSignal(false);
  // Kept here, so that a look back at an earlier moment of the bonus round does not lose it.
  const [typed, setTyped] = createSignal('');
  const draft = createMemo(() =>
    props.scene.isGuessOpen ? draftOf(props.scene.masked, typed()) : undefined,
  );
  // A spun round has its confetti on its summary.
  const hasConfetti = (): boolean =>
    !props.isMotionReduced &&
    Boolean(props.scene.winner && (props.scene.tossUp ?? props.scene.bonus));
  const isLegal = (type: RoundMove['type']): boolean =>
    props.scene.legalMoves.some((move) => move.type === type);

  function backOut(): void {
    if (isLegal('CANCEL')) {
      props.onMove({ type: 'CANCEL' });
    } else if (props.scene.isPause) {
      props.onSkip();
    }
  }
  // eslint-disable-next-line solid/reactivity -- it is an event handler
  listenToKeys(props, backOut);

  return (
    <>
      <div class={styles.round} inert={isInert()} aria-busy={!isPainted()}>
        <div class={styles.heading}>
          <h2>{props.scene.heading}</h2>
          <Button look="quiet" onClick={() => setLeaving(true)}>
            New game
          </Button>
        </div>
        <div class={styles.board}>
          <Show when={isHeadingPainted()}>
            <PuzzleBoard category={props.scene.category} rows={draft()?.rows ?? props.scene.rows} />
          </Show>
        </div>
        <Show when={isPainted()}>
          <div class={styles.vanna}>
            <HostFigure who="vanna" gesture={onlookers().gestures.vanna} />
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
                          blanks={guess().blanks}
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
                  canSpin={isLegal('SPIN')}
                  onFlick={(speed) => props.onMove({ type: 'SPIN', speed })}
                  onWeakFlick={() => props.onRefused('Flick the wheel harder, or press Spin.')}
                  onPeg={props.onPeg}
                  isMotionReduced={props.isMotionReduced}
                  isHighContrast={props.isHighContrast}
                />
              </Match>
            </Switch>
            <Show when={props.scene.fixedValue}>
              {(value) => (
                <div class={styles.value}>
                  <Plaque label="Each consonant" text={inDollars(value())} />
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
            <HostFigure who="pat" gesture={onlookers().gestures.pat} />
          </div>
          <div class={styles.speech}>
            <SpeechBubbles remarks={onlookers().remarks} />
          </div>
          <div class={styles.controls}>
            <Controls
              kind={desk().kind}
              status={desk().status}
              refusal={props.refusal}
              called={desk().called}
              legalMoves={desk().legalMoves}
              canSkip={props.scene.isPause}
              whyNot={({ type }) => desk().whyNot.get(type)}
              onMove={props.onMove}
              onSkip={props.onSkip}
            />
          </div>
          <div class={styles.players}>
            <PlayerPanels players={onlookers().players} />
          </div>
        </Show>
      </div>
      <Show when={hasConfetti()}>
        <Confetti colours={CONFETTI_COLOURS} />
      </Show>
      <Show when={props.scene.isSolveOpen}>
        <SolveDialog
          category={props.scene.category}
          masked={props.scene.masked}
          onAnswer={(text) => props.onMove({ type: 'ANSWER', text })}
          buzzer={props.scene.tossUp && props.scene.player}
          onCancel={() => props.onMove({ type: props.scene.tossUp ? 'PASS' : 'CANCEL' })}
        />
      </Show>
      <Show when={isLeaving()}>
        <ConfirmDialog
          title="Start a new game?"
          text="This game and its winnings will be lost."
          confirmLabel="New game"
          onConfirm={() => {
            setLeaving(false);
            props.onNewGame();
          }}
          onCancel={() => setLeaving(false)}
        />
      </Show>
    </>
  );
}
