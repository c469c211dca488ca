import { createSignal, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { RoundMove } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { PuzzleBoard } from '../board/PuzzleBoard';
import { SolveDialog } from '../board/SolveDialog';
import type { Scene } from '../connect';
import { Controls } from '../controls/Controls';
import { listenToKeys } from '../controls/keys';
import { HostFigure } from '../hosts/HostFigure';
import { PlayerPanels } from '../players/PlayerPanels';
import { SpeechBubbles } from '../speech/SpeechBubbles';
import { WheelStage } from '../stage/WheelStage';
import styles from './RoundScreen.module.css';

/** How far into a spin the wheel is slow enough to read in the zoomed view. */
const ZOOM_FROM = 0.4;

export interface RoundScreenProps {
  readonly scene: Scene;
  /** Of the spin that is being shown, from 0 to 1. */
  readonly progress: number;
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

export function RoundScreen(props: RoundScreenProps): JSX.Element {
  const [isLeaving, setLeaving] = createSignal(false);
  const isLegal = (type: RoundMove['type']): boolean =>
    props.scene.legalMoves.some((move) => move.type === type);

  function backOut(): void {
    if (isLegal('CANCEL')) {
      props.onMove({ type: 'CANCEL' });
    } else {
      props.onSkip();
    }
  }
  // eslint-disable-next-line solid/reactivity -- both are event handlers
  listenToKeys((move) => props.onMove(move), backOut);

  return (
    <>
      <div class={styles.round} inert={props.scene.isSolveOpen}>
        <div class={styles.heading}>
          <h2>
            Round {props.scene.roundNumber} of {props.scene.roundCount}
          </h2>
          <Button look="quiet" onClick={() => setLeaving(true)}>
            New game
          </Button>
        </div>
        <div class={styles.board}>
          <PuzzleBoard category={props.scene.category} rows={props.scene.rows} />
        </div>
        <div class={styles.vanna}>
          <HostFigure who="vanna" gesture={props.scene.gestures.vanna} />
        </div>
        <div class={styles.wheel}>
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
            status={props.scene.status}
            refusal={props.refusal}
            called={props.scene.called}
            legalMoves={props.scene.legalMoves}
            canSkip={props.scene.isPause}
            whyNot={props.whyNot}
            onMove={props.onMove}
            onSkip={props.onSkip}
          />
        </div>
        <div class={styles.players}>
          <PlayerPanels players={props.scene.players} />
        </div>
      </div>
      <Show when={props.scene.isSolveOpen}>
        <SolveDialog
          category={props.scene.category}
          masked={props.scene.masked}
          onAnswer={(text) => props.onMove({ type: 'ANSWER', text })}
          onCancel={backOut}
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
