import Undo2 from 'lucide-solid/icons/undo-2';
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, COLOURS } from '../../../machines/islands';
import type { IslandsTypes, TableCue, TableMove } from '../../../machines/islands';
import { announce } from '../../app/messages/announce';
import type { ScreenProps } from '../../app/hosting/game-module';
import { playSound } from '../../app/sound/sound';
import { Button } from '../../ui/Button';
import { OceanBackdrop } from '../art';
import { Board } from '../board/Board';
import type { Spot } from '../board/scene';
import { connect, spotsOf } from '../connect';
import { FullScreenButton } from '../FullScreenButton';
import { whyNotInPast } from '../rewound';
import { StatusLine } from '../StatusLine';
import styles from './TableScreen.module.css';
import type { Choice } from '../setup/choice';
import { SetUp } from '../setup/SetUp';
import { soundOf } from '../sounds';
import { DiceTray } from './DiceTray';
import { Ledger } from './Ledger';
import { Toolbox } from './Toolbox';
import { moveAt } from './hand';
import type { Hand } from './hand';
import { announcement, findingText, instruction } from './wording';
import theme from '../theme.module.css';

export function TableScreen(props: ScreenProps<IslandsTypes, Choice>): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps one view for all its life
  const { view } = props;
  const table = createMemo(() => connect(view.snapshot()));
  const setup = createMemo(() => table().setup);
  const [wanted, setWanted] = createSignal<Hand>({ tool: 'explore', colour: 'red' });
  const changeHand = (change: Partial<Hand>): Hand => setWanted((held) => ({ ...held, ...change }));
  const hand = createMemo<Hand>(() =>
    table().tools.includes(wanted().tool) ? wanted() : { ...wanted(), tool: 'explore' },
  );
  const spots = createMemo(() =>
    spotsOf(table(), hand(), (move) => view.whyRefused(move) === undefined),
  );

  // News is about one position, and is dropped when the board moves on or goes back.
  const [news, setNews] = createSignal<string>();
  const moveCount = createMemo(() => view.snapshot().moveCount);
  createEffect(on([setup, moveCount, wanted], () => setNews(undefined)));
  createEffect(
    on(setup, ({ scenario, layout }) => announce(`${scenario.name}, ${layout}, is on the table.`)),
  );

  function present(cue: TableCue): void {
    const text = announcement(table(), cue);
    if (text) {
      announce(text);
    }
    playSound(soundOf(table(), cue));
    if (cue.type === 'moved' && cue.move.type === 'REVEAL') {
      setNews(findingText(table(), cue.move.hex));
    }
  }
  // eslint-disable-next-line solid/reactivity -- a cue is an event, and this is its handler
  view.onCue((cue) => 'seat' in cue || present(cue));

  function explain(reason: string): void {
    setNews(reason);
    announce(reason);
  }

  function send(move: TableMove | null): void {
    const verdict = move && view.send(move);
    if (verdict && !verdict.accepted) {
      explain(verdict.reason);
    }
  }

  const pick = (spot: Spot): void => send(moveAt(table().scene, hand(), spot));
  const roll = (): void => send({ type: 'ROLL' });

  function whyNoUndo(): string | undefined {
    return (
      whyNotInPast(view.mode()) ?? (view.canUndo() ? undefined : 'There is no move to take back.')
    );
  }

  function undo(): void {
    const reason = whyNoUndo();
    view.undo();
    explain(reason ?? 'The last move is taken back.');
  }

  function take(change: Partial<Hand>): void {
    changeHand(change);
    announce(instruction(hand(), table().fogLeft));
  }

  function takeShortcut(key: string): boolean {
    const tool = table().tools[Number(key) - 1];
    if (tool) {
      take({ tool });
      return true;
    }
    const nextColour = byId(COLOURS, (COLOURS.indexOf(hand().colour) + 1) % COLOURS.length);
    const shortcuts: Partial<Record<string, () => void>> = {
      c: () => take({ colour: nextColour }),
      r: roll,
      u: undo,
      escape: view.skipPause,
    };
    const shortcut = shortcuts[key.toLowerCase()];
    shortcut?.();
    return shortcut !== undefined;
  }

  return (
    <div class={`${theme.theme} ${styles.screen}`} data-state={table().state}>
      <OceanBackdrop />
      <div class={styles.setUp}>
        <SetUp
          setup={setup()}
          isInPlay={table().isInPlay}
          onNewGame={props.onNewGame}
          onRefused={explain}
        />
        <Ledger standings={table().standings} />
      </div>
      <div class={styles.board}>
        <Board scene={table().scene} spots={spots()} onPick={pick} onKey={takeShortcut} />
      </div>
      <div class={styles.controls}>
        <StatusLine news={news()} instruction={instruction(hand(), table().fogLeft)} />
        <Toolbox tools={table().tools} hand={hand()} onChange={changeHand} />
        <div class={styles.actions}>
          <Button icon={Undo2} whyNot={whyNoUndo()} onRefused={explain} onClick={undo}>
            <span>Undo</span>
          </Button>
          <FullScreenButton onRefused={explain} />
        </div>
        <DiceTray
          roll={table().roll}
          isRolling={table().isRolling}
          onRoll={roll}
          onSkip={view.skipPause}
        />
      </div>
    </div>
  );
}
