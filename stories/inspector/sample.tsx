import type { Component } from 'solid-js';
import { fn } from 'storybook/test';
import { machinesIn, readChart } from '../../machines/chart';
import { createTimelineReader, matchTarget, panelsMachine } from '../../machines/inspector';
import { createMatch, matchMachine, refusalText, newRecord } from '../../machines/kit';
import type { Match } from '../../machines/kit';
import { sampleSetup, wheelGame, wheelMachine } from '../../machines/wheel';
import { useFlow } from '../../src/app/hosting/flows';
import type { Lights } from '../../src/inspector/chart/lighting';
import type { Picking } from '../../src/inspector/chart/picking';
import { connectInspector } from '../../src/inspector/connection/connect';
import { startInspectorFlow } from '../../src/inspector/connection/flow';
import type { RecordFiles } from '../../src/inspector/connection/flow';
import { createSending } from '../../src/inspector/send/sending';
import { createShown } from '../../src/inspector/connection/shown';
import type { SidePanelsProps } from '../../src/inspector/layout/SidePanels';
import styles from '../../src/inspector/Inspector.module.css';
import { mount } from '../mount';

const MOVES = [
  { type: 'START' },
  { type: 'BUY_VOWEL' },
  { type: 'SOLVE' },
  { type: 'CANCEL' },
  { type: 'SOLVE' },
  { type: 'ANSWER', text: 'BETTER SAFE THAN SORRY' },
  { type: 'SOLVE' },
];

/** A wheel game a few moves in, one of them refused. It has no clock, and so stands still. */
export function sampleMatch(): Match {
  const match: Match = createMatch(wheelGame, newRecord(wheelGame, 7, sampleSetup));
  for (const move of MOVES) {
    match.send(move, 'inspector');
    while (match.snapshot().pause) {
      match.skipPause();
    }
  }
  return match;
}

export const CHART = readChart(wheelMachine);
export const CHARTS = Object.fromEntries(
  machinesIn(wheelMachine).map((each) => [each.id, readChart(each)]),
);
export const TIMELINE = createTimelineReader(
  () => CHARTS,
  (refusal) => refusalText(wheelGame, refusal),
)(sampleMatch().log());
export const uncovered = (value: unknown): unknown => value;

/** All that the inspector would hand to its panels. It lives as long as the calling component. */
export function connectSample(match = sampleMatch(), records?: RecordFiles): SidePanelsProps {
  const inspected = connectInspector(matchTarget(match));
  const flow = startInspectorFlow(inspected, { records, keepsBreakpoints: false });
  const panels = useFlow(panelsMachine);
  const shown = createShown(inspected, flow, () => []);
  const never = (): boolean => false;
  const sending = createSending({
    inspected,
    shown,
    panels,
    seat: () => 0,
    areSecretsShown: never,
    hasEnded: never,
  });
  return { inspected, flow, panels, shown, sending, records };
}

export const MATCH_CHART = readChart(matchMachine);
export const PAUSE = 'match.present.live|PAUSE|0';

/** The match's own chart, just after it was paused. */
export const LIGHTS: Lights = {
  active: new Set(['match', 'match.present', 'match.present.paused']),
  passed: new Set(),
  taken: new Set([PAUSE]),
  covered: null,
  breakpoints: new Set(),
  verdicts: new Map(),
};

export const PICKING: Picking = {
  choose: fn(),
  press: fn(),
  canSend: () => true,
  toggleBreakpoint: fn(),
  openChart: fn(),
};

/** Mounts a piece among the inspector's colours, in about the room that it has there. */
export function inPanel<Props extends object>(
  Piece: Component<Props>,
  height = '320px',
): (args: Props) => HTMLElement {
  return mount<Props>((props) => (
    <div class={styles.inspector} style={{ 'max-width': '580px', height }}>
      <Piece {...props} />
    </div>
  ));
}
