/* Games in progress, for a benchmark to resume in the browser. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { dealPlay, dealSetup, islandsGame, readScenario } from '../../machines/islands';
import type { Seat as IslandsSeat, IslandsTypes } from '../../machines/islands';
import { newRecord } from '../../machines/kit';
import type { MatchRecord } from '../../machines/kit';
import { dealShow, readPuzzles, wheelGame } from '../../machines/wheel';
import type { Seat as WheelSeat } from '../../machines/wheel';

export const SEED = 7;
const SCENARIO = 'fog-islands-3p';
const PUZZLES = 'public/puzzles/puzzles.json';

export function wheelRecord(seats: WheelSeat[]): MatchRecord {
  const { puzzles } = readPuzzles(readFileSync(PUZZLES, 'utf8'), PUZZLES);
  return newRecord(wheelGame, SEED, dealShow({ puzzles, seats, seed: SEED, format: 'plain' }));
}

export function islandsRecord(seats: IslandsSeat[]): MatchRecord<IslandsTypes> {
  const file = `public/scenarios/${SCENARIO}.json`;
  const scenario = readScenario(readFileSync(file, 'utf8'), file);
  const table = dealSetup(scenario, { seed: SEED, layout: 'fixed', listedAs: SCENARIO });
  return newRecord(islandsGame, SEED, dealPlay(table, { seats }, SEED));
}

export const saveKeyOf = (game: string): string => `statecade.save.${game}.seed-${SEED}`;

export async function store(page: Page, key: string, value: unknown): Promise<void> {
  await page.evaluate(([name, text]) => localStorage.setItem(name, text), [
    key,
    JSON.stringify(value),
  ] as const);
}
