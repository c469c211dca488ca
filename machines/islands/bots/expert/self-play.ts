/* One training game, and what the network should have said at each of its turns. */
import { createRandom, seedFromText } from '../../../kit';
import type { Random } from '../../../kit';
import { byId } from '../../rules/board/geometry';
import { cardsOf, COSTS, shortfall, without } from '../../rules/cards';
import type { Terms } from '../../rules/events';
import { MOST_OFFERS_BY_A_BOT } from '../../rules/play';
import type { Offer } from '../../rules/play';
import { totalPoints } from '../../rules/points';
import { inTurnOrder, playerAt } from '../../rules/position';
import type { Position } from '../../rules/position';
import { whyNotMade } from '../../rules/special/special-rules';
import { acceptanceOf, closeDeal, flipped, whyNotAccepted } from '../../rules/turn/trade';
import { RESOURCES } from '../../rules/vocabulary';
import { isOpening, opening } from '../fast-path';
import type { Situation } from '../fast-path';
import { alone, doubtedBest } from '../policy';
import type { Choice } from '../policy';
import { chanceFrom } from '../search';
import { choicesFor, plansIn, QUICK } from './choices';
import { criticFor, evaluatorOf } from './evaluator';
import type { Critic } from './evaluator';
import { featuresOf } from './features';
import { softmax } from './network';
import type { Network } from './network';
import { playFrom } from './quick-play';

export interface Lesson {
  /** Every seat's features, one seat after another. */
  readonly inputs: Float32Array;
  /** By seat. */
  readonly chances: readonly number[];
}

/** How much of a turn's lesson comes from later turns, and how little from the next one's estimate. */
const LAMBDA = 0.85;
const MOST_TURNS = 200;
/** A choice is taken for up to this much more than it is worth, so that others get tried. */
const DOUBT = { usual: 3, opening: 15, rare: 40 };
const SHARE_OF_RARE_DOUBTS = 0.04;
const SHARE_OF_GAMES_WITH_OFFERS = 0.6;
const WORTH_ASKING = 8;

/** The spare card that is missed least, for the one that a purchase lacks. */
function quickOffer(position: Position, critic: Critic, toBeat: number): Terms | undefined {
  const { hand } = playerAt(position);
  const partner = byId(inTurnOrder(position), 1);
  const dealt = (terms: Terms): Position =>
    closeDeal(position, { seat: partner, isCounter: false, ...flipped(terms) });
  const [best] = [COSTS.city, COSTS.settlement, COSTS.development]
    .filter((price) => shortfall(hand, price) === 1)
    .flatMap((price) =>
      RESOURCES.filter((kind) => hand[kind] - price[kind] > position.turn.offersMade).map(
        (kind) => {
          const terms = {
            give: cardsOf(kind, 1 + position.turn.offersMade),
            take: without(price, hand),
          };
          return { terms, worth: critic.worth(dealt(terms)) };
        },
      ),
    )
    .sort((one, other) => other.worth - one.worth);
  const gains = best && byId(plansIn(dealt(best.terms), critic, QUICK), 0).worth > toBeat;
  return gains ? best.terms : undefined;
}

function quickReply(position: Position, offer: Offer, critic: Critic): Choice {
  const { seat } = critic;
  const gains =
    seat === position.seat
      ? offer.bids.length > 0
      : !whyNotAccepted(position, offer, seat, undefined) &&
        critic.worth(closeDeal(position, acceptanceOf(offer, seat))) > critic.worth(position);
  return alone({ type: gains ? 'ACCEPT' : 'DECLINE' });
}

function doubtIn(choices: readonly Choice[], situation: Situation, random: Random): number {
  const usual = isOpening(situation) ? DOUBT.opening : DOUBT.usual;
  return choices.length > 1 && random.float() < SHARE_OF_RARE_DOUBTS ? DOUBT.rare : usual;
}

/** Learns by temporal differences: each turn's estimate is drawn towards those that follow it. */
export function selfPlay(start: Position, network: Network, seed: number): Lesson[] {
  const random = createRandom(seedFromText(`self-play ${seed}`));
  const hasOffers = random.float() < SHARE_OF_GAMES_WITH_OFFERS;
  const evaluate = evaluatorOf(network);
  const critics = start.players.map((_, seat) => criticFor(evaluate, seat));

  function choose(situation: Situation, seat: number): Choice {
    const { position, offer, question } = situation;
    const critic = byId(critics, seat);
    if (offer) {
      return quickReply(position, offer, critic);
    }
    const choices = choicesFor(situation, critic, QUICK);
    const mayOffer =
      hasOffers &&
      question === 'action' &&
      position.turn.offersMade < MOST_OFFERS_BY_A_BOT &&
      !whyNotMade(position, 'OFFER');
    const terms = mayOffer && quickOffer(position, critic, byId(choices, 0).worth + WORTH_ASKING);
    return terms
      ? alone({ type: 'OFFER', ...terms })
      : doubtedBest(choices, doubtIn(choices, situation, random), random);
  }

  const positions: Position[] = [];
  let end = opening(start);
  for (const { before, move, after } of playFrom(end, choose, chanceFrom(random.int(0, 2 ** 30)))) {
    if (move.type === 'END_TURN') {
      positions.push(before.position);
    } else if (move.type === 'BUILD' && isOpening(before)) {
      positions.push(after.position);
    }
    end = after;
    if (positions.length >= MOST_TURNS) {
      break;
    }
  }

  // Until the network has learned to build, its games are cut off, and the points decide.
  let chances = end.question
    ? softmax(critics.map(({ seat }) => totalPoints(end.position, seat)))
    : evaluate(end.position, 'all');
  return positions.toReversed().map((position) => {
    const sight = random.float() < 0.25 ? 'all' : random.int(0, start.players.length - 1);
    const lesson = { inputs: Float32Array.from(featuresOf(position, sight).flat(2)), chances };
    chances = evaluate(position, 'all').map(
      (estimate, seat) => (1 - LAMBDA) * estimate + LAMBDA * byId(lesson.chances, seat),
    );
    return lesson;
  });
}
