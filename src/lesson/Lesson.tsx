import { createEffect, createMemo, createSignal, on, onCleanup, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { ContentError, statePaths } from '../../machines/kit';
import { lessonMachine } from '../../machines/lesson';
import type { Act } from '../../machines/lesson';
import type { Setup } from '../../machines/witch';
import { useFlow } from '../app/hosting/flows';
import { GameStage } from '../app/hosting/GameStage';
import { createLobby } from '../app/hosting/lobby';
import { clearAnnouncements } from '../app/messages/announce';
import { Page } from '../app/page/Page';
import { stopSound } from '../app/sound/sound';

import type { InspectorFlow } from '../inspector/connection/flow';
import { MatchInspector } from '../inspector/MatchInspector';
import { changePreferences } from '../inspector/preferences';
import type { PanelsFlow } from '../inspector/send/sending';
import { witchModule } from '../witch/module';
import { watchInspector, watchMatch } from './acts';
import styles from './Lesson.module.css';
import { LessonCard } from './LessonCard';
import { keepMarked } from './marks';
import { SCRIPT, TOPICS } from './script';
import type { Step, Topic } from './script';
import { recordFor, SEED, squaresFor } from './stage';

export interface LessonProps {
  /** The topic to begin at. */
  readonly topic?: string;
  readonly onTopic: (topic: string) => void;
}

/** The lesson's card, over the real witch game and beside the real inspector. */
export function Lesson(props: LessonProps): JSX.Element {
  const [stagings, restage] = createSignal(undefined, { equals: false });
  const [inspector, setInspector] = createSignal<{ flow: InspectorFlow; panels: PanelsFlow }>();
  let endLoad: ((fails: boolean) => void) | undefined;

  const lesson = useFlow(
    lessonMachine.provide({
      actions: {
        // A new game's actor must not start inside this one's own step.
        setStage: () => queueMicrotask(restage),
        endLoad: ({ event }) => endLoad?.(event.type === 'END_LOAD' && event.fails),
      },
    }),
  );
  const tell = (act: Act): void => lesson.send({ type: act });
  const step = createMemo(() => statePaths(lesson.snapshot().value).join() as Step);
  const topic = createMemo(() => step().split('.')[0] as Topic);
  const firstPlace = Object.keys(TOPICS).indexOf(untrack(() => props.topic) ?? '');
  for (let place = 0; place < firstPlace; place += 1) {
    lesson.send({ type: 'NEXT' });
  }
  createEffect(on(topic, (now) => props.onTopic(now), { defer: true }));

  let firstSetup: Setup | undefined;
  const module: typeof witchModule = {
    ...witchModule,
    async load(choice) {
      if (firstSetup) {
        tell('LOADING');
      }
      const isHeld = lesson.actor.getSnapshot().matches({ invoking: 'holding' });
      if (isHeld && (await new Promise<boolean>((resolve) => (endLoad = resolve)))) {
        throw new ContentError('the theme', ['you made it fail, and Retry will work']);
      }
      return witchModule.load(choice);
    },
  };
  const lobby = createLobby(module, { fixedSeed: SEED });
  onCleanup(stopSound);
  onCleanup(clearAnnouncements);

  const [table, setTable] = createSignal(untrack(lobby.match)?.snapshot().context);
  createEffect(
    on(lobby.match, (match) => {
      if (match) {
        watchMatch(match, tell);
        onCleanup(match.subscribe({ onChange: () => setTable(match.snapshot().context) }));
      }
    }),
  );

  function setStage(): void {
    const [match, panel] = [lobby.match(), inspector()];
    if (match && panel) {
      firstSetup ??= match.record().setup;
      match.resume();
      lobby.open(recordFor(topic(), firstSetup));
      panel.flow.send(
        topic() === 'invoking' ? { type: 'PIN_CHART', chart: 'lobby' } : { type: 'FOLLOW' },
      );
      for (const breakpoint of panel.flow.snapshot().context.breakpoints) {
        panel.flow.send({ type: 'TOGGLE_BREAKPOINT', breakpoint });
      }
      panel.panels.send({ type: 'CANCEL' });
      panel.panels.send({ type: 'SHOW', panel: 'Timeline' });
      changePreferences({ view: 'focus' });
    }
  }
  createEffect(on([stagings, inspector], setStage));

  function connect(flow: InspectorFlow, panels: PanelsFlow): void {
    watchInspector(flow, panels, tell);
    setInspector({ flow, panels });
  }

  function mark(root: HTMLElement): void {
    keepMarked(root, () => {
      const [{ marks }, now] = [SCRIPT[step()], table()];
      return {
        squares: now ? squaresFor(marks, now) : [],
        control: typeof marks === 'object' ? marks.control : undefined,
      };
    });
  }

  return (
    <Page title="Learn statecharts">
      <div ref={mark} class={styles.room}>
        <LessonCard
          {...lesson.snapshot().context}
          topic={topic()}
          step={step()}
          send={lesson.send}
        />
        <div class={styles.game}>
          <GameStage module={module} lobby={lobby} />
        </div>
        <div class={styles.dock}>
          <Show when={lobby.hosted()} keyed>
            {({ match, source }) => (
              <MatchInspector
                match={match}
                seat={source.view().seat}
                forgetsBreakpoints
                onFlows={connect}
              />
            )}
          </Show>
        </div>
      </div>
    </Page>
  );
}
