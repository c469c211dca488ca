import type { Ticker } from '../../kit';
import type { Audience, Listener } from './audience';
import type { Ledger } from './ledger';
import type { Outbox } from './outbox';
import type { RoomFacts } from './room-view';
import type { RoomChart } from './room.machine';
import type { Series } from './series';

/** What a room is made of. `room.ts` puts these together, and its door and its requests use them. */
export interface Parts {
  readonly facts: RoomFacts;
  readonly chart: RoomChart;
  readonly series: Series;
  readonly ledger: Ledger;
  readonly outbox: Outbox;
  readonly audience: Audience;
  readonly ticker: Ticker;
  /** Brings the chart, the table and the devices into line with each other. */
  settle(): void;
  /** Sends the records of its member's games that came after this one. */
  sendRecords(listener: Listener, after: number): void;
  /** Runs a step, unless the room has ended. An error in it ends this room, and no other. */
  guard(step: () => void): void;
}
