import {
  createEffect,
  createMemo,
  createSignal,
  Match,
  on,
  onCleanup,
  Show,
  Switch,
} from 'solid-js';
import type { JSX } from 'solid-js';
import { EDITOR_TABS, whyNoMark } from '../../../machines/islands';
import type { Brush, Change, EditorTab } from '../../../machines/islands';
import { onChange } from '../../app/hosting/changes';
import { useNotice } from '../../app/hosting/notice';
import { announce } from '../../app/messages/announce';
import { Dialog } from '../../ui/Dialog';
import { Tabs } from '../../ui/Tabs';
import { OceanBackdrop } from '../art';
import theme from '../art/theme.module.css';
import { Panel } from '../play/panels/Panel';
import type { Choice } from '../setup/choice';
import { MapCanvas } from './board/MapCanvas';
import { instructionFor } from './brush-text';
import { createEditor } from './connect';
import { EditorBar } from './EditorBar';
import { EditorDialogs } from './EditorDialogs';
import styles from './MapEditor.module.css';
import { FogFields } from './panels/FogFields';
import { ItemBrushes } from './panels/ItemBrushes';
import { LandBrushes } from './panels/LandBrushes';
import { MapFields } from './panels/MapFields';
import { Problems } from './panels/Problems';
import { RuleFields } from './panels/RuleFields';
import { TrialPanel } from './panels/TrialPanel';
import { createTrial } from './trial';

export interface MapEditorProps {
  readonly onNewGame: (choice: Choice) => void;
  readonly onInvite?: (choice: Choice) => void;
  readonly onClose: () => void;
}

/** With this much room the brushes have a panel of their own, and need no tabs. */
const ROOMY = { width: 900, height: 480 };
const TABS_BESIDE_BRUSHES: readonly EditorTab[] = ['Map', 'Fog', 'Rules', 'Test'];

export default function MapEditor(props: MapEditorProps): JSX.Element {
  const editor = createEditor();
  const { state, context, drawing, brush, map, problems, isSaved, send, change } = editor;
  const trial = createTrial(map);
  const notice = useNotice();
  let root: HTMLElement | undefined;

  const [isRoomy, setRoomy] = createSignal(innerWidth >= ROOMY.width);
  const observer = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    setRoomy(width >= ROOMY.width && height >= ROOMY.height);
  });
  onCleanup(() => observer.disconnect());
  const tabs = (): readonly EditorTab[] => (isRoomy() ? TABS_BESIDE_BRUSHES : EDITOR_TABS);
  const tab = createMemo(() => (tabs().includes(context().tab) ? context().tab : 'Map'));

  const [pointedAt, setPointedAt] = createSignal<number>();
  const whyNot = createMemo(() => problems()[0] && `Not yet. ${problems()[0]?.text}`);

  createEffect(on(tab, () => root?.querySelector('[role="tabpanel"]')?.scrollTo(0, 0)));
  onChange(drawing, () => notice.text() && notice.clear());
  onChange(brush, () => notice.text() && notice.clear());
  createEffect(
    on(state, (now, before) => {
      if (before === 'saving' && now === 'ready') {
        notice.show(`“${map().name}” is saved, and is in the list of scenarios.`);
      }
    }),
  );
  // A stroke changes the problems hex by hex, so a screen reader hears only how it left them.
  const verdict = createMemo((before?: string) =>
    state() === 'ready' ? (problems()[0]?.text ?? 'This map is ready to play.') : before,
  );
  createEffect(on(verdict, (text) => text && announce(text)));

  const take = (taken: Brush): void => send({ type: 'TAKE_BRUSH', brush: taken });

  function press(at: number): void {
    const reason = whyNoMark(drawing(), brush(), at);
    send({ type: 'PRESS', at });
    if (reason) {
      notice.show(reason);
    }
  }

  function catchFocus(): void {
    if (document.activeElement === document.body) {
      root?.querySelector<HTMLElement>('[role="application"]')?.focus();
    }
  }

  // A dialog that took another's place has no opener to give the focus back to.
  onChange(state, () => state() === 'ready' && setTimeout(catchFocus));

  /** Some buttons go away with what they mend or clear. */
  function changeKeepingFocus(made: Change): void {
    change(made);
    catchFocus();
  }

  function undoByKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (state() === 'ready' && (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      event.preventDefault();
      send({ type: key === 'y' || event.shiftKey ? 'REDO' : 'UNDO' });
    }
  }

  const tools = {
    get brush() {
      return brush();
    },
    onTake: take,
    onChange: changeKeepingFocus,
  };

  return (
    <div
      ref={(element) => observer.observe((root = element))}
      class={`${theme.theme} ${styles.screen}`}
      data-state={`editor.${state()}`}
      data-roomy={isRoomy()}
      aria-busy={state() === 'opening' || state().startsWith('saving')}
      onKeyDown={undoByKey}
    >
      <Dialog
        title="Map editor"
        isPartOfPlay
        interruptsPlay
        class={styles.editor}
        onClose={props.onClose}
      >
        <OceanBackdrop />
        <EditorBar
          name={map().name}
          isSaved={isSaved()}
          canUndo={context().history.past.length > 0}
          canRedo={context().history.future.length > 0}
          whyNot={whyNot()}
          onCommand={(type) => send({ type })}
          onRefused={notice.show}
        />
        <Show when={isRoomy()}>
          <Panel title="Brushes" material="wood" class={styles.brushes}>
            <LandBrushes {...tools} />
            <ItemBrushes {...tools} />
          </Panel>
        </Show>
        <div class={styles.map}>
          <MapCanvas
            drawing={drawing()}
            brush={brush()}
            problems={problems()}
            stressed={problems()[pointedAt() ?? -1]}
            isPainting={state() === 'painting'}
            onPress={press}
            onDrag={(at) => send({ type: 'DRAG', at })}
            onRelease={() => send({ type: 'RELEASE' })}
            onTakeBrush={(taken) => {
              take(taken);
              announce(instructionFor(taken));
            }}
          />
        </div>
        <p class={styles.instruction} data-news={notice.text() !== undefined}>
          {notice.text() ?? instructionFor(brush())}
        </p>
        <div class={styles.side}>
          <Tabs
            label="Settings of the map"
            names={tabs()}
            chosen={tab()}
            onChoose={(chosen) => send({ type: 'SHOW_TAB', tab: chosen })}
          >
            <Switch>
              <Match when={tab() === 'Land'}>
                <LandBrushes {...tools} />
              </Match>
              <Match when={tab() === 'Items'}>
                <ItemBrushes {...tools} />
              </Match>
              <Match when={tab() === 'Map'}>
                <MapFields
                  drawing={drawing()}
                  onChange={change}
                  onResize={(grid) => send({ type: 'RESIZE', grid })}
                />
              </Match>
              <Match when={tab() === 'Fog'}>
                <FogFields drawing={drawing()} onChange={change} />
              </Match>
              <Match when={tab() === 'Rules'}>
                <RuleFields drawing={drawing()} {...tools} />
              </Match>
              <Match when={tab() === 'Test'}>
                <TrialPanel
                  trial={trial}
                  players={map().players}
                  whyNot={whyNot()}
                  onRefused={notice.show}
                />
              </Match>
            </Switch>
          </Tabs>
          <div class={styles.problems} role="group" aria-label="Checks" tabindex={0}>
            <Problems problems={problems()} onRemedy={changeKeepingFocus} onPoint={setPointedAt} />
          </div>
        </div>
      </Dialog>
      <EditorDialogs editor={editor} onNewGame={props.onNewGame} onInvite={props.onInvite} />
    </div>
  );
}
