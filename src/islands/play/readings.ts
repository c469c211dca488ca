import { createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import { createTrailing } from '../../ui/painted';
import type { Sight } from './connect';
import type { Controls } from './controls';
import type { Ware } from './wares';

/** What the panels beside the board show. The controls judge a press afresh. */
export interface Readings {
  readonly sight: Sight;
  readonly task: string;
  readonly whyNotWare: ReadonlyMap<Ware, string | undefined>;
  readonly whyNoRoll: string | undefined;
  readonly whyNoUndo: string | undefined;
  readonly whyNotActing: string | undefined;
}

/** The panels follow the board by a frame, unless they are now for other eyes. */
export function createReadings(
  sight: Accessor<Sight>,
  controls: Controls,
  wares: Accessor<readonly Ware[]>,
): Accessor<Readings> {
  const read = (): Readings => ({
    sight: sight(),
    task: controls.task(),
    whyNotWare: new Map(wares().map((ware) => [ware, controls.whyNotWare(ware)])),
    whyNoRoll: controls.whyNot({ type: 'ROLL' }),
    whyNoUndo: controls.whyNoUndo(),
    whyNotActing: controls.whyNotActing(),
  });
  const trailing = createTrailing(read);
  const readings = createMemo(() => (trailing().sight.seat === sight().seat ? trailing() : read()));
  return readings;
}
