import { createCatalogue } from '../../chart';
import { allLegalMoves, messageOf, refusalText } from '../../kit';
import type { Match } from '../../kit';
import { coverSecrets } from '../log/secrets';
import { fieldsIn } from './target';
import type { EventSender, Field, SenderOptions, Target } from './target';

/**
 * The inspector moves for whoever is to move. While hands are hidden, it moves only for the seat
 * whose hand is on the screen: even the difference between a yes and a no would tell a card.
 */
function senderFor(match: Match, { seat, areSecretsShown }: SenderOptions): EventSender {
  const { game } = match;
  const view = game.viewFor(match.snapshot(), seat);
  const isConfined = view.hasHiddenHands && !areSecretsShown;
  const moves = isConfined ? view.moves : allLegalMoves(game, match.snapshot());

  function fieldsOf(type: string): Field[] | undefined {
    const listed = moves.filter((move) => move.type === type);
    const lacking = game.moveSchema.safeParse({ type }).error?.issues ?? [];
    const examples: unknown[] =
      listed.length > 0
        ? listed.map((move) => coverSecrets(move, areSecretsShown ? [] : game.secrets))
        : lacking.flatMap(({ path: [name] }) => (name ? [{ [name]: undefined }] : []));
    const fields = fieldsIn(examples);
    return fields.length > 0 ? fields : undefined;
  }

  return {
    events: moves,
    openTypes: [],
    hasCoveredMoves: isConfined && view.toMove.some((other) => other !== seat),
    fieldsOf,
    send(move) {
      try {
        const verdict = match.send(move, 'inspector', isConfined ? seat : undefined);
        return verdict.accepted ? undefined : refusalText(game, verdict.refusal);
      } catch (error) {
        return `A guard threw on it (${messageOf(error)}).`;
      }
    },
  };
}

export function matchTarget(match: Match): Target {
  return {
    ...match,
    match,
    catalogue: createCatalogue(match.game.machine),
    secrets: match.game.secrets,
    openGuards: match.game.openGuards,
    isClockRunning: () => match.mode() === 'live',
    describeRefusal: (refusal) => refusalText(match.game, refusal),
    senderFor: (options) => senderFor(match, options),
  };
}
