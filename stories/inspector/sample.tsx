import type { Component } from 'solid-js';
import { machinesIn, readChart } from '../../machines/chart';
import { createTimelineReader } from '../../machines/inspector';
import { createMatch, refusalText, newRecord } from '../../machines/kit';
import type { Match } from '../../machines/kit';
import { sampleSetup, wheelGame, wheelMachine } from '../../machines/wheel';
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
export const TIMELINE = createTimelineReader(CHARTS, (refusal) => refusalText(wheelGame, refusal))(
  sampleMatch().log(),
);
export const uncovered = (value: unknown): unknown => value;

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
