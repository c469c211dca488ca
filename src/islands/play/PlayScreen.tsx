import MapIcon from 'lucide-solid/icons/map';
import { createEffect, createMemo, on, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf, playerAt } from '../../../machines/islands';
import type { PlayView } from '../../../machines/islands';
import { Button } from '../../ui/Button';
import { focusedElement } from '../../ui/input/focus';
import { OceanBackdrop } from '../art';
import theme from '../art/theme.module.css';
import { Board } from '../board/Board';
import { isSameScene } from '../board/scene';
import { onEvent, useVoice } from '../feedback/cues';
import { Flights } from '../feedback/Flights';
import { alsoAwaited, headline, instruction } from '../feedback/instructions';
import { StatusLine } from '../feedback/StatusLine';
import { OpeningBar } from '../setup/OpeningBar';
import { createActions } from './actions';
import type { ModeProps } from './mode-props';
import { sceneInPlay } from './connect';
import { COST_CARDS_AT_SEA, COST_CARDS_ON_LAND } from './cost-cards';
import { FullScreenButton } from './FullScreenButton';
import { HintBox } from './hint/HintBox';
import { createHints } from './hint/hints';
import { isAdvised, isCardAdvised, marksOf } from './hint/marks';
import { OpenDialog } from './OpenDialog';
import { Bank } from './panels/Bank';
import { Costs } from './panels/Costs';
import { Dice } from './panels/Dice';
import { Hand } from './panels/Hand';
import { LastEvent, Log } from './panels/Log';
import { Panel } from './panels/Panel';
import { Players } from './panels/Players';
import styles from './PlayScreen.module.css';
import { whyReadOnly } from '../../app/hosting/sender';
import { takeHintKey, takeShortcut } from './shortcuts';
import { spotsOf } from './spots';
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

  // Each view is new, but most of its parts are not. These keep what they draw from being redone.
  const scene = createMemo(() => sceneInPlay(props.view), undefined, { equals: isSameScene });
  const tiles = createMemo(() => scene().tiles);
  const seats = createMemo(() => props.view.seats);
  const scenario = createMemo(() => props.view.setup.scenario);
  const spots = createMemo(() => spotsOf(scene(), scenario().islands, targets()));
  const marks = createMemo(() => marksOf(hints.advised()));
  const costCards = createMemo(() => (scenario().ships ? COST_CARDS_AT_SEA : COST_CARDS_ON_LAND));

  // The keys need the focus, which is lost with the button that started a game or lifted a cover.
  let table: HTMLDivElement | undefined;
  function rescueFocus(): void {
    if (focusedElement() === document.body) {
      table?.querySelector<HTMLElement>('[role="application"]')?.focus({ preventScroll: true });
    }
  }
  createEffect(
    on([dialog.name, () => props.source.openCount()], () => queueMicrotask(rescueFocus)),
  );

  return (
    <div
      class={`${theme.theme} ${styles.screen}`}
      data-state={props.view.state}
      data-step={props.view.moveCount}
      data-docked={dialog.isDocked() && !dialog.isFolded()}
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
            previewsTaps
            onPick={actions.pick}
          />
        </div>
        <OpeningBar {...props} class={styles.opening} onRefused={notice.show} />
        <div class={styles.own} inert={isUnderDialog()}>
          <StatusLine
            headline={headline(props.view, props.source.isInRoom)}
            news={dialog.isDocked() ? undefined : notice.text()}
            instruction={task() + alsoAwaited(props.view)}
          />
          <Hand
            player={
              props.view.seat === null ? null : playerAt(props.view.position, props.view.seat)
            }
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
        <div class={styles.public} inert={isUnderDialog()}>
          <Players view={props.view} isLive={props.source.mode() === 'live'} />
          <div class={styles.strip}>
            <Bank bank={props.view.position.bank} deckSize={props.view.deckSize} />
            <LastEvent
              log={props.view.log}
              seats={seats()}
              standings={props.view.standings}
              tiles={tiles()}
            />
          </div>
          {/* A dialog has a box of its own. */}
          <div class={styles.hint}>
            <HintBox {...hints.box} state={isUnderDialog() ? 'idle' : hints.box.state} />
          </div>
          <Log
            log={props.view.log}
            seats={seats()}
            standings={props.view.standings}
            tiles={tiles()}
          />
        </div>
        {/* In reach over every question. The results have a New game of their own. */}
        <div class={`${styles.actions} ${styles.menu}`} inert={dialog.name() === 'results'}>
          <Show when={!props.source.isInRoom}>
            <Button
              icon={MapIcon}
              whyNot={whyReadOnly(props)}
              onRefused={notice.show}
              onClick={() => dialog.send({ type: 'NEW_GAME' })}
            >
              <span>New game</span>
            </Button>
          </Show>
          <FullScreenButton onRefused={notice.show} />
        </div>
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
