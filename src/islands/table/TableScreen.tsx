import Undo2 from 'lucide-solid/icons/undo-2';
import { createEffect, createMemo, on, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, fogHexes, islandsGame, rulesText } from '../../../machines/islands';
import type { TableCue, TableView } from '../../../machines/islands';
import { announce } from '../../app/messages/announce';
import { playSound } from '../../app/sound/sound';
import { Button } from '../../ui/Button';
import { OceanBackdrop } from '../art';
import theme from '../art/theme.module.css';
import { Board } from '../board/Board';
import type { Spot } from '../board/scene';
import { useNotice } from '../../app/hosting/notice';
import { StatusLine } from '../feedback/StatusLine';
import { soundOf } from '../feedback/table-sounds';
import { announcement, findingText, instruction, waitingText } from '../feedback/table-text';
import { onChange, positionKey } from '../../app/hosting/changes';
import type { ModeProps } from '../play/mode-props';
import { FullScreenButton } from '../play/FullScreenButton';
import { PirateButton } from '../play/PirateButton';
import { useSender, whyReadOnly } from '../../app/hosting/sender';
import { createUndo } from '../play/undo';
import { SetUp } from '../setup/SetUp';
import { sceneOnTable, spotsOf, standingsOn } from './connect';
import { DiceTray } from './DiceTray';
import { Ledger } from './Ledger';
import { TableRules } from './TableRules';
import styles from './TableScreen.module.css';
import { Toolbox } from './Toolbox';
import { createToolInHand, moveAt, sitesOf, toolsFor } from './tool-in-hand';

export function TableScreen(props: ModeProps<TableView>): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps one source for all its life
  const { source } = props;
  const notice = useNotice();
  const { send, whyNot } = useSender(islandsGame, props, { explain: notice.show });
  const { undo, whyNoUndo } = createUndo(props, notice);
  const { tool, colour, takeTool, takeColour } = createToolInHand(source.openCount);

  const scene = createMemo(() => sceneOnTable(props.view));
  const spots = createMemo(() => spotsOf(props.view, tool(), colour()));
  const tools = createMemo(() => toolsFor(props.view.board));
  const task = createMemo(
    () =>
      waitingText(props.view) || instruction(tool(), colour(), fogHexes(props.view.board).length),
  );
  onChange(() => `${positionKey(props)} ${task()}`, notice.clear);

  function announceBoard(): void {
    const { scenario, layout } = props.view.setup;
    announce(`${scenario.name}, ${layout}, is on the table.`);
  }
  createEffect(on(source.openCount, announceBoard));

  function present(cue: TableCue): void {
    if (cue.type === 'moved' && cue.move.type === 'REVEAL') {
      notice.show(findingText(props.view, cue.move.hex));
    }
    const text = announcement(props.view, cue);
    if (text) {
      announce(text);
    }
    playSound(soundOf(props.view, cue));
  }
  // eslint-disable-next-line solid/reactivity -- a cue is an event, and this is its handler
  source.onCue((cue) => 'seat' in cue || present(cue));

  const roll = (): void => send({ type: 'ROLL' });
  const skipPause = (): void => props.controls?.skipPause();

  function pick(spot: Spot): void {
    const move = moveAt(scene(), tool(), colour(), spot);
    if (move) {
      send(move);
    }
  }

  /** A key moves no focus, so a screen reader is told what it took. */
  function aloud(take: () => void): () => void {
    return () => {
      take();
      announce(untrack(task));
    };
  }

  function takeShortcut(key: string): boolean {
    const numbered = tools()[Number(key) - 1];
    const { colours } = props.view;
    const nextColour = byId(colours, (colours.indexOf(colour()) + 1) % colours.length);
    const letters: Partial<Record<string, () => void>> = {
      c: aloud(() => takeColour(nextColour)),
      r: roll,
      u: undo,
      escape: skipPause,
    };
    const shortcut = numbered ? aloud(() => takeTool(numbered)) : letters[key.toLowerCase()];
    shortcut?.();
    return shortcut !== undefined;
  }

  return (
    <div
      class={`${theme.theme} ${styles.screen}`}
      data-state={props.view.state}
      data-step={props.view.moveCount}
    >
      <OceanBackdrop />
      <div class={styles.setUp}>
        <SetUp
          setup={props.view.setup}
          whyNot={whyReadOnly(props)}
          onInvite={props.controls?.invite}
          onNewGame={(choice) => props.controls?.newGame(choice)}
          onRefused={notice.show}
        />
        <Ledger standings={standingsOn(props.view)} />
      </div>
      <div class={styles.board}>
        <Board
          scene={scene()}
          spots={spots()}
          isStop={({ site, preview }) =>
            sitesOf(tool()).includes(site) || preview?.kind === 'harbour'
          }
          onPick={pick}
          onKey={takeShortcut}
        />
      </div>
      <div class={styles.controls}>
        <StatusLine news={notice.text()} instruction={task()} />
        <Toolbox
          tools={tools()}
          tool={tool()}
          colours={props.view.colours}
          colour={colour()}
          onTakeTool={takeTool}
          onTakeColour={takeColour}
        />
        <div class={styles.actions}>
          <Button
            icon={Undo2}
            data-repeats
            whyNot={whyNoUndo()}
            onRefused={notice.show}
            onClick={undo}
          >
            <span>Undo</span>
          </Button>
          <Show
            when={tool() === 'pirate' && whyNot({ type: 'PIRATE_TO_FRAME' }) === undefined}
            fallback={<FullScreenButton onRefused={notice.show} />}
          >
            <PirateButton onClick={() => send({ type: 'PIRATE_TO_FRAME' })} />
          </Show>
        </div>
        <DiceTray
          roll={props.view.roll}
          isRolling={props.view.phase === 'rolling'}
          whyNot={whyNot({ type: 'ROLL' })}
          onRoll={roll}
          onSkip={skipPause}
        />
        <TableRules rules={rulesText(props.view.board, props.view.setup.scenario.players)} />
      </div>
    </div>
  );
}
