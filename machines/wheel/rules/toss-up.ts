import { logEvent } from './round';
import type { TossUp } from './round';

export function turnCell(tossUp: TossUp): TossUp {
  return logEvent(
    { ...tossUp, unturned: tossUp.unturned.slice(1), waiting: [] },
    { type: 'cellTurned' },
  );
}

/** The next bot to be asked whether it buzzes. Who is asked first goes round with the cells. */
export function botToAsk({ seats, out, waiting, unturned }: TossUp): number | undefined {
  const bots = [...seats.keys()].filter((seat) => seats[seat]?.bot && !out.includes(seat));
  const first = unturned.length % Math.max(1, bots.length);
  return [...bots.slice(first), ...bots.slice(0, first)].find((seat) => !waiting.includes(seat));
}

export function letBotWait(tossUp: TossUp): TossUp {
  return { ...tossUp, waiting: tossUp.waiting.concat(botToAsk(tossUp) ?? []) };
}

export function buzz(tossUp: TossUp, seat: number): TossUp {
  return logEvent({ ...tossUp, seat }, { type: 'buzzed' });
}

export function lockOut(tossUp: TossUp): TossUp {
  return { ...tossUp, out: [...tossUp.out, tossUp.seat] };
}

export function isEveryoneOut({ out, seats }: TossUp): boolean {
  return out.length === seats.length;
}
