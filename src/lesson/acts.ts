/* Tells the lesson what the learner does in the game and in the inspector. */
import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { stateName } from '../../machines/kit';
import type { LogEntry, Match } from '../../machines/kit';
import type { Act } from '../../machines/lesson';
import type { InspectorFlow } from '../inspector/connection/flow';
import type { PanelsFlow } from '../inspector/send/sending';

const ON_ARRIVAL: Readonly<Record<string, Act>> = {
  'identify.asking': 'PAIRED',
  'match.unlike': 'MISSED',
};

function actsIn({ cause, snapshot }: LogEntry): Act[] {
  if (cause.kind !== 'move') {
    return cause.kind === 'pause' ? ['DELAY_ENDED'] : [];
  }
  const flipped: Act[] = cause.by === 'inspector' ? ['TURNED', 'SENT'] : ['TURNED'];
  const arrived = ON_ARRIVAL[stateName(snapshot)];
  return cause.move.type === 'NAME' ? ['NAMED'] : [...flipped, ...(arrived ? [arrived] : [])];
}

export function watchMatch(match: Match, tell: (act: Act) => void): void {
  let mode = match.mode();
  function onChange(): void {
    const was = mode;
    mode = match.mode();
    if (mode !== was && (mode === 'rewound' || was === 'rewound')) {
      tell(mode === 'rewound' ? 'REWOUND' : 'RETURNED');
    }
    if (mode !== was && mode !== 'rewound') {
      tell(mode === 'live' ? 'RESUMED' : 'PAUSED');
    }
  }
  onCleanup(match.subscribe({ onChange, onEntry: (entry) => actsIn(entry).forEach(tell) }));
}

export function watchInspector(
  flow: InspectorFlow,
  panels: PanelsFlow,
  tell: (act: Act) => void,
): void {
  function whenever(read: () => unknown, act: Act): void {
    const seen = createMemo(read);
    createEffect(on(seen, (value) => value && tell(act)));
  }
  const stopsAtFlip = (): boolean =>
    flow
      .snapshot()
      .context.breakpoints.some(({ name, condition }) => name === 'FLIP' && !condition);
  whenever(stopsAtFlip, 'SET_BREAKPOINT');
  whenever(() => !stopsAtFlip(), 'CLEARED_BREAKPOINT');
  whenever(() => flow.snapshot().context.hit, 'HIT_BREAKPOINT');
  whenever(() => {
    const { chosen } = panels.snapshot().context;
    return chosen?.reference?.kind === 'guards' && chosen;
  }, 'READ_GUARD');
}
