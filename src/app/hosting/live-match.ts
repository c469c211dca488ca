import { createSignal, getOwner, onCleanup, runWithOwner, untrack } from 'solid-js';
import type { Accessor } from 'solid-js';
import { createMatch, realTime } from '../../../machines/kit';
import type { BotRunner, Game, GameTypes, Match, MatchRecord } from '../../../machines/kit';
import { useFlow } from './flows';
import { notify } from '../messages/notices';
import { tempo } from '../settings/settings';

export interface LiveMatch<Types extends GameTypes> {
  /** Undefined until a first record has been opened. After that it is always the same match. */
  readonly match: Accessor<Match<Types> | undefined>;
  /** Puts a record on the screen. A bad one throws a `ContentError` and changes nothing. */
  open(record: MatchRecord<Types>, file?: string): void;
}

/** One match, which runs in real time and lives as long as the calling component. */
export function createLiveMatch<Types extends GameTypes>(
  game: Game<Types>,
  bots: BotRunner | undefined,
): LiveMatch<Types> {
  const owner = getOwner();
  const [match, setMatch] = createSignal<Match<Types>>();
  onCleanup(() => untrack(match)?.stop());

  function start(record: MatchRecord<Types>, file?: string): Match<Types> {
    return createMatch(game, record, {
      file,
      bots,
      // The same words show once, so a bot that keeps failing is reported once.
      onBotFailure: (message) => notify({ text: message }),
      ticker: realTime,
      tempo: () => untrack(tempo),
      startFlow(machine) {
        const flow = runWithOwner(owner, () => useFlow(machine).actor);
        if (!flow) {
          throw new Error('The match could not be started.');
        }
        return flow;
      },
    });
  }

  return {
    match,
    open(record, file) {
      const running = untrack(match);
      if (running) {
        running.open(record, file);
      } else {
        setMatch(start(record, file));
      }
    },
  };
}
