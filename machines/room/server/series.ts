/* A room's games, one after another: it deals each, lays its table, and keeps its record. */
import type { MatchRecord, RecordedMove, Seed } from '../../kit';
import type { RoomRefusal } from '../refusals';
import { dealFrom } from './dealing';
import { recordOf } from './journal';
import type { Deal, Entry } from './journal';
import type { Ledger } from './ledger';
import { phaseOf } from './room.machine';
import type { RoomChart } from './room.machine';
import { seatNames } from './roster';
import { createTable } from './table';
import type { Table, TableOptions } from './table';

const RECORDS_KEPT = 3;
/** A rematch avoids the puzzles of this many games. */
const SETUPS_KEPT = 30;

export interface Finished {
  readonly gameNumber: number;
  readonly record: MatchRecord;
  /** The members who get the record. */
  readonly players: readonly number[];
}

export interface Series {
  table(): Table | undefined;
  finished(): readonly Finished[];
  /** Sends a journal's events to the chart, and replays its last game. Throws if that fails. */
  restore(entries: readonly Entry[]): void;
  start(requestId: string, choice?: unknown): RoomRefusal | undefined;
  clearTable(): void;
}

interface Options extends Omit<TableOptions, 'onMove' | 'onUndo'> {
  readonly plan: unknown;
  readonly chart: RoomChart;
  readonly ledger: Ledger;
  drawSeed(): Seed;
  onFinish(): void;
}

export function createSeries(options: Options): Series {
  const { rules, plan, chart, ledger } = options;
  let earlier: unknown[] = [];
  let finished: Finished[] = [];
  let table: Table | undefined;

  const asPlayed = (setup: unknown, moves: readonly RecordedMove[]): unknown =>
    rules.setupAsPlayed?.(
      setup,
      moves.map(({ move }) => move),
    ) ?? setup;

  /** It counts from its deal, since a game may be given up. */
  function keepSetup({ setup }: Deal): void {
    earlier = [...earlier, asPlayed(setup, [])].slice(-SETUPS_KEPT);
  }

  function keepRecord(whole: MatchRecord): void {
    const record = { ...whole, setup: asPlayed(whole.setup, whole.moves) };
    earlier = earlier.with(-1, record.setup);
    const { gameNumber, members, host } = chart.getSnapshot().context;
    const players = members.flatMap(({ id, played }) => (played !== null || id === host ? id : []));
    finished = [...finished, { gameNumber, record, players }].slice(-RECORDS_KEPT);
  }

  function finishIfOver(): void {
    const event = { type: 'FINISH' } as const;
    if (table?.isFinished() && chart.getSnapshot().can(event)) {
      const record = table.record();
      ledger.store({ event, playTime: record.playTime });
      chart.send(event);
      keepRecord(record);
      options.onFinish();
    }
  }

  function clearTable(): void {
    table?.stop();
    table = undefined;
  }

  function layTable(record: MatchRecord): void {
    clearTable();
    table = createTable(record, {
      ...options,
      onMove: (move, id) => ledger.store({ id, move }),
      onUndo: (movesKept, id) => ledger.store({ id, movesKept }),
      onChange(cues) {
        options.onChange(cues);
        finishIfOver();
      },
    });
    if (rules.firstMove && record.moves.length === 0) {
      const first = { move: rules.firstMove, seat: null, game: 0, seen: 0, pressedAt: 0 };
      table.play({ type: 'MOVE', ...first, id: undefined, answer: () => undefined });
    }
  }

  return {
    table: () => table,
    finished: () => finished,
    clearTable,
    restore(entries) {
      let game: { deal: Deal; moves: RecordedMove[]; playTime?: number } | undefined;
      for (const entry of entries) {
        ledger.note(entry);
        if ('move' in entry) {
          game?.moves.push(entry.move);
          continue;
        }
        if ('movesKept' in entry) {
          game?.moves.splice(entry.movesKept);
          continue;
        }
        chart.send(entry.event);
        if (entry.deal) {
          game = { deal: entry.deal, moves: [] };
          keepSetup(entry.deal);
        } else if (game && entry.event.type === 'FINISH') {
          game.playTime = entry.playTime;
          keepRecord(recordOf(rules.game, game.deal, game.moves, game.playTime));
        }
      }
      if (game && phaseOf(chart.getSnapshot()) !== 'gathering') {
        layTable(recordOf(rules.game, game.deal, game.moves, game.playTime));
        finishIfOver();
      }
    },
    start(id, choice) {
      const roster = chart.getSnapshot().context;
      const names = seatNames(roster, rules.teamNames?.(plan));
      const seed = options.drawSeed();
      const deal = dealFrom(rules, plan, { seed, choice, names, earlier });
      if ('code' in deal) {
        return deal;
      }
      ledger.store({ id, event: { type: 'START' }, deal });
      chart.send({ type: 'START' });
      keepSetup(deal);
      layTable(recordOf(rules.game, deal, []));
      return undefined;
    },
  };
}
