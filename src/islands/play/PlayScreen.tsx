import MapIcon from 'lucide-solid/icons/map';
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf, eventFor, playerAt } from '../../../machines/islands';
import type { GameEvent, IslandsTypes } from '../../../machines/islands';
import { stateName } from '../../../machines/kit';
import { announce } from '../../app/messages/announce';
import type { ScreenProps } from '../../app/hosting/game-module';
import { playSound } from '../../app/sound/sound';
import { Button } from '../../ui/Button';
import { focusedElement } from '../../ui/focus';
import { createIsInert } from '../../ui/inert';
import { OceanBackdrop } from '../art';
import { Board } from '../board/Board';
import { isSameScene } from '../board/scene';
import { Dice } from '../Dice';
import { FullScreenButton } from '../FullScreenButton';
import { Panel } from '../Panel';
import type { Choice } from '../setup/choice';
import { RATTLE } from '../sounds';
import { StatusLine } from '../StatusLine';
import theme from '../theme.module.css';
import { Bank } from './Bank';
import { connect } from './connect';
import { createControls } from './controls';
import { Costs } from './Costs';
import { Flights } from './Flights';
import { Hand } from './Hand';
import { HintBox } from './hint/HintBox';
import { createHints } from './hint/hints';
import { isAdvised, isCardAdvised, marksOf } from './hint/marks';
import { LastDeed, Log } from './Log';
import { Players } from './Players';
import styles from './PlayScreen.module.css';
import { promptFor, Prompts } from './Prompts';
import { createReadings } from './readings';
import { takeHintKey, takeShortcut } from './shortcuts';
import { soundOf } from './sounds';
import { spotsOf } from './spots';
import { TurnButtons } from './TurnButtons';
import { WARES_AT_SEA, WARES_ON_LAND } from './wares';
import type { Ware } from './wares';
import { deedText, headline } from './wording';

export default function PlayScreen(props: ScreenProps<IslandsTypes, Choice>): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps one view for all its life
  const { view } = props;
  const setup = createMemo(() => view.snapshot().context.setup);
  const [holder, setHolder] = createSignal<number | null>(null);
  const sight = createMemo(() => {
    const seen = connect(view.snapshot(), holder());
    return view.isReplay ? { ...seen, awaited: null } : seen;
  });
  // eslint-disable-next-line solid/reactivity -- the controls track the sight themselves
  const controls = createControls(view, sight);
  // eslint-disable-next-line solid/reactivity -- and so do the hints
  const hints = createHints(view, sight, controls);
  const marks = createMemo(() => marksOf(hints.advised()));
  const prompt = createMemo(() => promptFor(sight(), controls.errand()));
  const isCovered = (): boolean => prompt() !== undefined;
  const isInert = createIsInert(isCovered);
  const { explain, send, setErrand } = controls;
  const roll = (): boolean => send({ type: 'ROLL' });
  const scene = createMemo(() => sight().scene, undefined, { equals: isSameScene });
  const spots = createMemo(() => spotsOf(scene(), setup().scenario.islands, controls.targets()));
  const wares = (): readonly Ware[] =>
    sight().position.board.hasShips ? WARES_AT_SEA : WARES_ON_LAND;
  // eslint-disable-next-line solid/reactivity -- the readings track the sight themselves
  const readings = createReadings(sight, controls, wares);
  const tally = createMemo(() => readings().sight);
  const isRolling = createMemo(() => sight().isRolling);
  createEffect(on(isRolling, () => isRolling() && playSound(RATTLE), { defer: true }));
  const isOver = createMemo(() => sight().winner !== null);
  createEffect(on(isOver, () => setErrand(isOver() ? 'results' : undefined)));

  // The keys need the focus, which is lost with the button that started a game or lifted a cover.
  let table: HTMLDivElement | undefined;
  function rescueFocus(): void {
    if (focusedElement() === document.body) {
      table?.querySelector<HTMLElement>('[role="application"]')?.focus({ preventScroll: true });
    }
  }
  createEffect(on([prompt, setup], () => queueMicrotask(rescueFocus)));

  // An announcement outlasts a turn, so on a shared screen it tells no secret.
  function listen(listener: (event: GameEvent) => void): void {
    view.onCue(
      // eslint-disable-next-line solid/reactivity -- a cue is an event, and this is its handler
      (cue) => 'seat' in cue && listener(eventFor(cue, sight().isShared ? null : sight().seat)),
    );
  }
  // eslint-disable-next-line solid/reactivity -- a deed is an event, and this is its handler
  listen((event) => {
    announce(deedText(event, sight().seats, sight().scene.tiles));
    playSound(soundOf(event, sight().seat));
  });

  function startAfresh(choice: Choice): void {
    setHolder(null);
    setErrand(undefined);
    props.onNewGame(choice);
  }

  return (
    <div
      class={`${theme.theme} ${styles.screen}`}
      data-state={stateName(view.snapshot())}
      onKeyDown={(event) => takeHintKey(event, hints.box.onAsk)}
    >
      <OceanBackdrop />
      <div
        ref={(element) => (table = element)}
        tabindex={-1}
        class={styles.table}
        onKeyDown={(event) => isCovered() || takeShortcut(event, controls, wares())}
      >
        <div class={styles.board} inert={isInert()}>
          <Board
            scene={scene()}
            spots={spots()}
            marks={marks()}
            previewsTaps
            onPick={controls.pick}
          />
        </div>
        <div class={styles.own} inert={isInert()}>
          <StatusLine
            headline={headline(tally())}
            news={controls.news()}
            instruction={readings().task}
          />
          <Hand
            player={
              sight().seat === null ? null : playerAt(sight().position, sight().seat ?? undefined)
            }
            whyNot={controls.whyNotCard}
            isHinted={(card) => isCardAdvised(hints.advised(), card)}
            onPlay={controls.playCard}
            onRefused={explain}
          />
          <Costs
            wares={wares()}
            board={tally().scene}
            colour={colourOf(sight().seat ?? sight().position.seat)}
            chosen={controls.grip()?.kind}
            whyNot={(ware) => readings().whyNotWare.get(ware)}
            hinted={isAdvised(hints.advised(), 'BUY_CARD') ? 'development' : undefined}
            onChoose={controls.choose}
          />
          <Panel title="Dice" material="wood" class={styles.dice}>
            <Dice
              dice={sight().dice}
              isRolling={isRolling()}
              whyNot={readings().whyNoRoll}
              isHinted={isAdvised(hints.advised(), 'ROLL')}
              onRoll={roll}
              onRefused={roll}
            />
          </Panel>
          <TurnButtons
            controls={controls}
            whyNoUndo={readings().whyNoUndo}
            whyNotActing={readings().whyNotActing}
            advised={hints.advised()}
            isOver={isOver()}
          />
        </div>
        <div class={styles.public} inert={isInert()}>
          <Players sight={tally()} isLive={view.mode() === 'live'} />
          <div class={styles.strip}>
            <Bank bank={tally().position.bank} deckSize={tally().deckSize} />
            <LastDeed log={tally().log} seats={tally().seats} tiles={tally().scene.tiles} />
          </div>
          {/* A dialog has a box of its own. */}
          <div class={styles.hint}>
            <HintBox {...hints.box} state={isCovered() ? 'idle' : hints.box.state} />
          </div>
          <Log log={tally().log} seats={tally().seats} tiles={tally().scene.tiles} />
        </div>
        {/* In reach over every question. The results have a New game of their own. */}
        <div class={`${styles.actions} ${styles.menu}`} inert={prompt() === 'results'}>
          <Button icon={MapIcon} onClick={() => setErrand('newGame')}>
            <span>New game</span>
          </Button>
          <FullScreenButton onRefused={explain} />
        </div>
      </div>
      <Flights sight={sight()} listen={listen} />
      <Prompts
        prompt={prompt()}
        sight={sight()}
        snapshot={view.snapshot()}
        controls={controls}
        hints={hints}
        onLift={() => setHolder(sight().awaited)}
        onNewGame={startAfresh}
      />
    </div>
  );
}
