import { createMemo, Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import type { WheelTypes } from '../../machines/wheel';
import { createPauseProgress } from '../app/hosting/play-time';
import type { DeskControls, ScreenProps } from '../app/hosting/screen';
import { whyNoNewGame, whyReadOnly } from '../app/hosting/sender';
import { isMotionReduced, settings } from '../app/settings/settings';
import { playSound } from '../app/sound/sound';
import { WheelSet } from './art/WheelSet';
import { createCountdown } from './feedback/countdown';
import { followCues } from './feedback/cues';
import { sayIfShortened } from './feedback/running-order';
import { SOUNDS } from './feedback/sounds';
import { GameSummary } from './play/GameSummary';
import { useMoves } from './play/moves';
import { RoundScreen } from './play/RoundScreen';
import { RoundSummary } from './play/RoundSummary';
import { sceneOf } from './play/scene';
import { choiceShownIn, rememberChoice } from './setup/choice';
import type { WheelChoice } from './setup/choice';
import { TitleScreen } from './setup/TitleScreen';

export function Screen(props: ScreenProps<WheelTypes, WheelChoice>): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen has one source for its whole life
  const { source } = props;
  const { view } = source;
  const scene = createMemo(() => sceneOf(view(), source.isInRoom));
  const choice = createMemo(() => props.controls?.choice() ?? choiceShownIn(view()));
  const moves = useMoves(props);
  const progress = createPauseProgress(source, () => view().showing === 'turningWheel');
  const secondsLeft = createCountdown(source, () => props.controls !== undefined);
  followCues(source);

  function changeChoice(changes: Partial<WheelChoice>): void {
    if (props.controls) {
      const changed = { ...choice(), ...changes };
      rememberChoice(changed);
      props.controls.newGame(changed);
    }
  }

  const desk = (): DeskControls | undefined =>
    props.controls?.desk?.isHere() ? props.controls.desk : undefined;
  const playAgain = (): void => props.controls?.newGame(choice());

  return (
    <WheelSet
      state={view().state}
      moveCount={view().moveCount}
      seats={view().seats}
      unit={view().plan.unit}
    >
      <Switch>
        <Match when={view().phase === 'title'}>
          <TitleScreen
            choice={choice()}
            note={sayIfShortened(view().plan)}
            unplayedLeft={view().plan.unplayedLeft}
            whyReadOnly={whyReadOnly(props)}
            onChange={changeChoice}
            onInvite={props.controls?.invite && (() => props.controls?.invite?.(choice()))}
            onStart={() => moves.make({ type: 'START' })}
          />
        </Match>
        <Match when={view().phase === 'puzzle' && scene()}>
          {(shown) => (
            <RoundScreen
              scene={shown()}
              progress={progress()}
              secondsLeft={secondsLeft()}
              refusal={moves.refusal()}
              isMotionReduced={isMotionReduced()}
              isHighContrast={settings().highContrast}
              isWatching={source.isInRoom && view().seat === null}
              whyReadOnly={whyReadOnly(props)}
              whyNot={moves.whyNot}
              onMove={moves.make}
              isTeammatesMove={props.controls?.isTeammatesMove?.()}
              onJudge={desk()?.judge}
              onSkip={() => props.controls?.skipPause()}
              onPeg={() => props.controls && playSound(SOUNDS.peg)}
              onNewGame={source.isInRoom ? undefined : playAgain}
            />
          )}
        </Match>
        <Match when={view().phase === 'roundSummary' && scene()}>
          {(shown) => (
            <RoundSummary
              {...shown()}
              isMotionReduced={isMotionReduced()}
              whyReadOnly={whyReadOnly(props) ?? props.controls?.whyNotGoOn?.()}
              onContinue={() => moves.make({ type: 'CONTINUE' })}
            />
          )}
        </Match>
        <Match when={view().phase === 'gameSummary' && scene()}>
          {(shown) => (
            <GameSummary
              standings={shown().standings}
              bonus={shown().bonus?.result}
              isMotionReduced={isMotionReduced()}
              whyReadOnly={whyNoNewGame(props)}
              onPlayAgain={playAgain}
              onSummary={desk()?.openSummary}
            />
          )}
        </Match>
      </Switch>
    </WheelSet>
  );
}
