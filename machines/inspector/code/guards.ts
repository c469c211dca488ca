import type { AnyStateMachine } from 'xstate';
import { evaluateGuard } from 'xstate/guards';
import { transitionId } from '../../kit';
import type { ActorSnapshot } from '../../kit';
import { nodesIn } from '../../chart';
import { COVERED, coverSecrets } from '../log/secrets';
import { isBranch } from '../log/values';
import { transitionsOf } from './parts';

/** What a guard says now: `event` if that depends on the event, and `secret` if on a secret. */
export type GuardVerdict = 'holds' | 'fails' | 'event' | 'secret' | 'throws';

/** Puts `trap` behind each cover. Only the copies that covering has made are touched. */
function setTraps(covered: unknown, original: unknown, trap: () => never): void {
  if (covered === original || !isBranch(covered)) {
    return;
  }
  for (const [key, child] of Object.entries(covered)) {
    if (child === COVERED) {
      Object.defineProperty(covered, key, { get: trap });
    } else {
      setTraps(child, Object(original)[key], trap);
    }
  }
}

/**
 * The verdicts on the guards that leave these states, by the id of their transition. A guard is run
 * without the secrets and the payload, and is stopped where it first reaches for one. So a verdict
 * depends only on what is public.
 */
export function judgeGuards(
  machine: AnyStateMachine,
  { value, context }: ActorSnapshot,
  active: ReadonlySet<string>,
  secrets: readonly string[],
  openGuards: readonly unknown[] = [],
): Map<string, GuardVerdict> {
  let reachedFor: GuardVerdict | undefined;
  const trapFor = (verdict: GuardVerdict) => (): never => {
    reachedFor ??= verdict;
    throw new Error(verdict);
  };
  const open = coverSecrets(context, secrets);
  setTraps(open, context, trapFor('secret'));

  function judge(guard: Parameters<typeof evaluateGuard>[0], type: string): GuardVerdict {
    const unknown = trapFor('event');
    const isKnown = type !== '' && !type.includes('*');
    const event = new Proxy(
      { type },
      {
        get: (_, key) => (key === 'type' && isKnown ? type : unknown()),
        has: unknown,
        ownKeys: unknown,
      },
    );
    reachedFor = undefined;
    try {
      const holds = evaluateGuard(
        guard,
        Object(openGuards.includes(guard) ? context : open),
        event,
        machine.resolveState({ value, context }),
      );
      return reachedFor ?? (holds ? 'holds' : 'fails');
    } catch {
      return reachedFor ?? 'throws';
    }
  }

  const transitions = nodesIn(machine.root)
    .filter(({ id }) => active.has(id))
    .flatMap(transitionsOf);
  return new Map(
    transitions.flatMap((each) =>
      each.guard ? [[transitionId(each), judge(each.guard, each.eventType)]] : [],
    ),
  );
}
