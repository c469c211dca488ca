/* Carries out what a member asks: a move, a reaction or a command. */
import type { Command, Refused, Request } from '../protocol';
import type { RoomRefusal } from '../refusals';
import type { Listener } from './audience';
import type { Parts } from './parts';
import { maySkipPause, whyNotActed, whyNotMoved, whyNotObeyed } from './permissions';
import { phaseOf } from './room.machine';
import type { Member } from './roster';

export interface Asked {
  readonly sender: Member;
  readonly listener: Listener;
  readonly id: string;
  readonly request: Request;
  /** A buzz is answered later, when its race ends. */
  answer(refusal?: Refused): void;
}

function obey(parts: Parts, { sender, id }: Asked, command: Command): RoomRefusal | undefined {
  const { chart, series, ledger, facts, audience } = parts;
  const snapshot = chart.getSnapshot();
  const game = phaseOf(snapshot) === 'over' ? undefined : series.table()?.publicView();
  const hasSeenAnswers = (member: number): boolean =>
    audience.hasPresented(member, snapshot.context.gameNumber);
  const code = whyNotObeyed({ snapshot, seats: facts, game, hasSeenAnswers }, sender, command);
  if (code) {
    return { code };
  }
  let refusal: RoomRefusal | undefined;
  if (command.type === 'START') {
    refusal = series.start(id, command.choice);
  } else {
    ledger.store({ id, event: command });
    chart.send(command);
  }
  parts.settle();
  return refusal;
}

export function serve(parts: Parts, asked: Asked): void {
  const { chart, series, ledger, outbox, audience } = parts;
  const { sender, id, request, answer } = asked;
  const table = series.table();
  if (ledger.isDone(id)) {
    return answer();
  }
  if (ledger.isFull() && request.type !== 'CLOSE') {
    return answer({ code: 'wornOut' });
  }
  switch (request.type) {
    case 'MOVE': {
      const code = whyNotMoved(chart.getSnapshot(), sender, request, table?.publicView());
      return code ? answer({ code }) : table?.play({ ...request, id, answer });
    }
    case 'DESK': {
      const code = whyNotActed(chart.getSnapshot(), sender, request);
      return answer(code ? { code } : table?.act(request, id));
    }
    case 'PRESENT':
      asked.listener.wantsSecrets = request.isOn;
      parts.settle();
      return answer();
    case 'SKIP_PAUSE':
      if (!maySkipPause(chart.getSnapshot(), sender, table?.publicView())) {
        return answer({ code: 'notYourSeat' });
      }
      table?.skipPause();
      return answer();
    case 'REACT':
      outbox.whenStored(() =>
        audience.tellAll({ type: 'reaction', member: sender.id, reaction: request.reaction }),
      );
      return answer();
    default:
      return answer(obey(parts, asked, request));
  }
}
