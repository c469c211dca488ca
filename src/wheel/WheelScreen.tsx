import { createEffect, createMemo, createSignal, Match, on, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { stateName } from '../../machines/kit';
import type { RoundMove, WheelTypes } from '../../machines/wheel';
import { announce } from '../app/messages/announce';
import type { ScreenProps } from '../app/hosting/game-module';
import { createPauseProgress } from '../app/hosting/play-time';
import { isMotionReduced, settings } from '../app/settings/settings';
import { playSound } from '../app/sound/sound';
import { choiceOf, rememberChoice } from './choice';
import type { WheelChoice } from './choice';
import { connect } from './connect';
import { followCues } from './cues';
import { GameSummary } from './screens/GameSummary';
import { RoundScreen } from './screens/RoundScreen';
import { RoundSummary } from './screens/RoundSummary';
import { TitleScreen } from './screens/TitleScreen';
import { createCountdown } from './show/countdown';
import { sayIfShortened } from './show/running-order';
import { SOUNDS } from './sounds';
import { WheelSet } from './WheelSet';

export function WheelScreen(props: ScreenProps<WheelTypes, WheelChoice>): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen has one view for its whole life
  const { view } = props;
  const scene = createMemo(() => connect(view.snapshot(), view.legalMoves()));
  const choice = (): WheelChoice => choiceOf(view.snapshot().context.setup);
  const progress = createPauseProgress(view, () => scene().isTurning);
  const secondsLeft = createCountdown(view);
  const [refusal, setRefusal] = createSignal<string>();

  followCues(view);
  createEffect(on(view.snapshot, () => setRefusal(undefined)));

  function explain(reason: string): void {
    setRefusal(reason);
    announce(reason);
  }

  function tryMove(move: RoundMove): void {
    const verdict = view.send(move);
    if (!verdict.accepted) {
      explain(verdict.reason);
    }
  }

  function changeChoice(changed: WheelChoice): void {
    rememberChoice(changed);
    props.onNewGame(changed);
  }

  return (
    <WheelSet state={stateName(view.snapshot())}>
      <Switch>
        <Match when={scene().screen === 'title'}>
          <TitleScreen
            choice={choice()}
            note={sayIfShortened(view.snapshot().context.setup)}
            onChoice={changeChoice}
            onStart={() => view.send({ type: 'START' })}
          />
        </Match>
        <Match when={scene().screen === 'round'}>
          <RoundScreen
            scene={scene()}
            progress={progress()}
            secondsLeft={secondsLeft()}
            refusal={refusal()}
            isMotionReduced={isMotionReduced()}
            isHighContrast={settings().highContrast}
            whyNot={view.whyRefused}
            onMove={tryMove}
            onRefused={explain}
            onSkip={view.skipPause}
            onPeg={() => playSound(SOUNDS.peg)}
            onNewGame={() => props.onNewGame(choice())}
          />
        </Match>
        <Match when={scene().screen === 'roundSummary'}>
          <RoundSummary
            {...scene()}
            isMotionReduced={isMotionReduced()}
            onContinue={() => view.send({ type: 'CONTINUE' })}
          />
        </Match>
        <Match when={scene().screen === 'gameSummary'}>
          <GameSummary
            standings={scene().standings}
            bonus={scene().bonus?.result}
            isMotionReduced={isMotionReduced()}
            onPlayAgain={() => props.onNewGame(choice())}
          />
        </Match>
      </Switch>
    </WheelSet>
  );
}
