import Menu from 'lucide-solid/icons/menu';
import { dequal } from 'dequal';
import { createEffect, createMemo, createSignal, on, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf, playerAt } from '../../../machines/islands';
import type { PlayView } from '../../../machines/islands';
import { onChange } from '../../app/hosting/changes';
import { useDialog } from '../../app/hosting/dialog';
import { Button } from '../../ui/Button';
import { focusedElement } from '../../ui/input/focus';
import { OceanBackdrop } from '../art';
import theme from '../art/theme.module.css';
import { Board } from '../board/Board';
import { closeBoundsOf } from '../board/board-layout';
import { isSameScene } from '../board/scene';
import type { Place } from '../board/scene';
import { onEvent, useVoice } from '../feedback/cues';
import { Flights } from '../feedback/Flights';
import { alsoAwaited, headline, instruction } from '../feedback/instructions';
import { StatusLine } from '../feedback/StatusLine';
import { OpeningBar } from '../setup/OpeningBar';
import { createActions } from './actions';
import type { ModeProps } from './mode-props';
import { sceneInPlay } from './connect';
import { COST_CARDS_AT_SEA, COST_CARDS_ON_LAND } from './cost-cards';
import { GameMenu } from './GameMenu';
import { HintBox } from './hint/HintBox';
import { createHints } from './hint/hints';
import { isAdvised, isCardAdvised, marksOf } from './hint/marks';
import { TipCard } from './learning/TipCard';
import { createTips } from './learning/tips';
import { OpenDialog } from './OpenDialog';
import { Bank } from './panels/Bank';
import { Costs } from './panels/Costs';
import { Dice } from './panels/Dice';
import { Hand } from './panels/Hand';
import { Log } from './panels/Log';
import { Panel } from './panels/Panel';
import { Players } from './panels/Players';
import styles from './PlayScreen.module.css';
import { takeHintKey, takeShortcut } from './shortcuts';
import { spotsOf } from './spots';
import { tracesOf } from './traces';
import { TurnButtons } from './TurnButtons';

export default function PlayScreen(props: ModeProps<PlayView>): JSX.Element {
  const actions = createActions(props);
  const hints = createHints(props, actions);
  const { dialog, notice, selection, targets } = actions;
  const isUnderDialog = createMemo(() => dialog.name() !== null);
  const task = createMemo(() =>
    props.source.coveredFor() === null ? instruction(props.view, selection()) : 'Pass the device.',
  );
  useVoice(props, () => task());
  const tips = createTips(props);
  // On a phone, the log, the bank and the menu lie in a drawer.
  const drawer = useDialog('Log');
  onChange(dialog.name, drawer.close);
  const [pointed, setPointed] = createSignal<readonly Place[]>([], { equals: dequal });

  // Each view is new, but most of its parts are not. These keep what they draw from being redone.
  const scene = createMemo(() => sceneInPlay(props.view), undefined, { equals: isSameScene });
  const tiles = createMemo(() => scene().tiles);
  const seats = createMemo(() => props.view.seats);
  const scenario = createMemo(() => props.view.setup.scenario);
  const spots = createMemo(() => spotsOf(scene(), scenario().islands, targets()));
  const marks = createMemo(() => marksOf(hints.advised()));
  const traces = createMemo(() => tracesOf(props.view), undefined, { equals: dequal });
  const bounds = createMemo(() => closeBoundsOf(scene(), scenario().ships), undefined, {
    equals: dequal,
  });
  const costCards = createMemo(() => (scenario().ships ? COST_CARDS_AT_SEA : COST_CARDS_ON_LAND));

  const tipTopic = createMemo(() => tips.shown()?.topic);

  // The keys need the focus, which is lost with the button that started a game or lifted a cover.
  let table: HTMLDivElement | undefined;
  function rescueFocus(): void {
    if (focusedElement() === document.body) {
      table?.querySelector<HTMLElement>('[role="application"]')?.focus({ preventScroll: true });
    }
  }
  createEffect(
    on([dialog.name, tipTopic, () => props.source.openCount()], () => queueMicrotask(rescueFocus)),
  );

  return (
    <div
      class={`${theme.theme} ${styles.screen}`}
      data-state={props.view.state}
      data-step={props.view.moveCount}
      data-docked={dialog.isDocked() && !dialog.isFolded()}
      data-many={seats().length > 3}
      data-covered={isUnderDialog()}
      data-drawer={drawer.isOpen()}
      on:click={{ handleEvent: notice.clear, capture: true }}
      onKeyDown={(event) => takeHintKey(event, hints.box.onAsk)}
    >
      <OceanBackdrop />
      <div
        ref={(element) => (table = element)}
        tabindex={-1}
        class={styles.table}
        onKeyDown={(event) => isUnderDialog() || takeShortcut(event, actions, costCards())}
      >
        <div class={styles.board} inert={isUnderDialog()}>
          <Board
            scene={scene()}
            spots={spots()}
            isStop={({ preview }) => preview !== null || targets().size === 0}
            marks={marks()}
            bounds={bounds()}
            traces={traces()}
            spotlit={isUnderDialog() ? [] : pointed()}
            previewsTaps
            onPick={actions.pick}
          />
        </div>
        <OpeningBar {...props} class={styles.opening} onRefused={notice.show} />
        <div class={styles.own} inert={isUnderDialog()}>
          <StatusLine
            headline={headline(props.view, props.source.isInRoom)}
            isPaired={props.view.position.turn.pairedWith !== null && props.view.winner === null}
            news={dialog.isDocked() ? undefined : notice.text()}
            instruction={task() + alsoAwaited(props.view)}
          />
          <Hand
            player={
              props.view.seat === null ? null : playerAt(props.view.position, props.view.seat)
            }
            hasShips={scenario().ships}
            whyNot={actions.whyNotDevelopment}
            isHinted={(card) => isCardAdvised(hints.advised(), card)}
            onPlay={actions.playDevelopment}
            onTrade={actions.trade}
            onRefused={notice.show}
          />
          <Costs
            cards={costCards()}
            board={scene()}
            colour={colourOf(props.view.seat ?? props.view.turn)}
            chosen={selection()?.kind}
            whyNot={actions.whyNotCostCard}
            hinted={isAdvised(hints.advised(), 'BUY_CARD') ? 'development' : undefined}
            onChoose={actions.chooseCostCard}
            onRefused={notice.show}
          />
          <div class={styles.turn}>
            <Panel title="Dice" material="wood" class={styles.dice}>
              <Dice
                dice={props.view.dice}
                isRolling={props.view.phase === 'rolling'}
                whyNot={actions.whyNot({ type: 'ROLL' })}
                isHinted={isAdvised(hints.advised(), 'ROLL')}
                onRoll={() => actions.send({ type: 'ROLL' })}
                onRefused={notice.show}
              />
            </Panel>
            <TurnButtons
              view={props.view}
              actions={actions}
              advised={hints.advised()}
              isOver={props.view.phase === 'won'}
            />
          </div>
        </div>
        <div class={styles.public} inert={isUnderDialog()}>
          <Players view={props.view} isLive={props.source.mode() === 'live'} />
          <Bank
            class={styles.bank}
            bank={props.view.position.bank}
            deckSize={props.view.deckSize}
          />
          {/* A dialog has a box of its own. */}
          <div class={styles.hint}>
            <HintBox {...hints.box} state={isUnderDialog() ? 'idle' : hints.box.state} />
          </div>
          <Show when={hints.box.state === 'idle' && tips.shown()}>
            {(tip) => (
              <TipCard
                class={styles.tip}
                tip={tip()}
                onDismiss={tips.dismiss}
                onTurnOff={() => tips.turn(false)}
              />
            )}
          </Show>
          <Button
            class={styles.more}
            icon={Menu}
            aria-expanded={drawer.isOpen()}
            title="The log, the bank, the rules and the menu"
            onClick={() => (drawer.isOpen() ? drawer.close() : drawer.open())}
          >
            More
          </Button>
          <Log
            class={styles.log}
            log={props.view.log}
            seats={seats()}
            standings={props.view.standings}
            tiles={tiles()}
            onPoint={setPointed}
          />
        </div>
        <GameMenu {...props} actions={actions} tips={tips} />
      </div>
      <Flights
        scene={scene()}
        seat={props.view.seat}
        listen={(listener) => onEvent(props, listener)}
      />
      <OpenDialog {...props} actions={actions} hints={hints} />
    </div>
  );
}
