/* How to answer an offer, and which answer to take. */
import { createRandom, seedFromText } from '../../../kit';
import { byId } from '../../rules/board/geometry';
import type { BotView } from '../../rules/bot-view';
import { canPay, cardsOf, countCards, plus, without } from '../../rules/cards';
import type { Terms } from '../../rules/events';
import type { Offer } from '../../rules/play';
import type { PlayMove } from '../../rules/play-moves';
import { playerAt, withPlayer } from '../../rules/position';
import type { Position } from '../../rules/position';
import { closeDeal, flipped, hasOpenSide, whyNotTerms } from '../../rules/turn/trade';
import { RESOURCES } from '../../rules/vocabulary';
import { isAboutToWin } from '../bargaining';
import { guessPosition } from '../guess';
import { SURE_WIN } from '../plan';
import { alone } from '../policy';
import type { Choice } from '../policy';
import { byWorth, plansIn, QUICK } from './choices';
import { criticFor, worthOfChance } from './evaluator';
import type { Evaluator } from './evaluator';

const WORLDS = 6;
const COUNTERS_WEIGHED = 3;
/** What a trade must gain. It rises with each offer of a turn, so asking again and again gets nothing. */
const WORTH_ACCEPTING = 1.5;

export interface Answers {
  /** Every answer that was weighed, the best first. */
  readonly weighed: readonly Choice[];
  /** Those that it would give, with the one that it does give first. */
  readonly willing: readonly Choice[];
}

/** The offerer must hold what it offers, which tells the others of those cards. */
function viewKnowing(view: BotView, { give }: Offer): BotView {
  const { position } = view;
  const { seen } = playerAt(position);
  const shown = withPlayer(position, position.seat, { seen: plus(seen, without(give, seen)) });
  return { ...view, position: shown };
}

/** The guesses come from the cards on show alone, so the same offer always meets the same ones. */
function worldsFor(view: BotView): Position[] {
  const random = createRandom(seedFromText(JSON.stringify([view.standings, view.position.bank])));
  return Array.from({ length: WORLDS }, () => guessPosition(view, random));
}

/** Terms, from the answering side, that add a card or two to an offer or change the one that it gives. */
function countersTo(terms: Terms, position: Position, seat: number): Terms[] {
  const { seen } = playerAt(position);
  const singles = RESOURCES.map((kind) => cardsOf(kind));
  const richer = (from: readonly Terms[]): Terms[] =>
    from.flatMap(({ give, take }) => singles.map((card) => ({ give, take: plus(take, card) })));
  const tries =
    countCards(terms.give) === 0
      ? singles.map((give) => ({ give, take: terms.take }))
      : [...richer([terms]), ...singles.map((take) => ({ give: terms.give, take }))].concat(
          hasOpenSide(terms) && countCards(terms.give) > 1 ? richer(richer([terms])) : [],
        );
  return tries.filter((each) => !whyNotTerms(position, seat, each) && canPay(seen, each.take));
}

/** Each answer is judged once the offerer has spent its cards as well as it can. */
export function answersToOffer(asked: BotView, offer: Offer, evaluate: Evaluator): Answers {
  const view = viewKnowing(asked, offer);
  const { seat } = view;
  const worlds = worldsFor(view);
  const position = byId(worlds, 0);
  const [own, offerer] = [criticFor(evaluate, seat), criticFor(evaluate, position.seat)];
  const dealt = (world: Position, terms: Terms): Position =>
    closeDeal(world, { seat, isCounter: false, ...terms });

  function weigh(move: PlayMove, terms?: Terms): Choice {
    const sum = worlds.reduce((total, world) => {
      const plan = byId(plansIn(terms ? dealt(world, terms) : world, offerer, QUICK), 0);
      return total + byId(evaluate(plan.position, 'all'), seat);
    }, 0);
    return alone(move, worthOfChance(sum / worlds.length));
  }

  const terms = flipped(offer);
  const canPayIt = canPay(playerAt(position, seat).hand, terms.give);
  if (!canPayIt) {
    const only = [alone({ type: 'DECLINE' }, own.worth(position))];
    return { weighed: only, willing: only };
  }
  const decline = weigh({ type: 'DECLINE' });
  const accept = hasOpenSide(offer) ? [] : [weigh({ type: 'ACCEPT' }, terms)];
  const isOpenToIt = !isAboutToWin(position, position.seat);
  const gains = ({ worth }: Choice): boolean =>
    isOpenToIt && worth > decline.worth + WORTH_ACCEPTING * position.turn.offersMade;
  // A deal in hand is not risked for a better one.
  const counters =
    accept.some(gains) || !isOpenToIt
      ? []
      : countersTo(terms, position, seat)
          .map((each) => ({ each, worth: own.worth(dealt(position, each)) }))
          .sort((one, other) => other.worth - one.worth)
          .slice(0, COUNTERS_WEIGHED)
          .map(({ each }) => weigh({ type: 'COUNTER', ...each }, each));
  const deals = [...accept, ...counters].sort(byWorth);
  return {
    weighed: [decline, ...accept].sort(byWorth),
    willing: [
      ...deals.filter(gains),
      decline,
      ...accept.filter(({ worth }) => worth <= decline.worth),
    ],
  };
}

/** Of the answers to the seat's own offer. */
export function answersToBids(view: BotView, { bids }: Offer, evaluate: Evaluator): Answers {
  const position = byId(worldsFor(view), 0);
  const critic = criticFor(evaluate, view.seat);
  const worthOf = (each: Position): number => byId(plansIn(each, critic, QUICK), 0).worth;
  const weighed = [
    alone({ type: 'DECLINE' }, worthOf(position)),
    ...bids
      .filter(({ take }) => canPay(playerAt(position).hand, take))
      .map((bid) =>
        alone({ type: 'ACCEPT', partner: bid.seat }, worthOf(closeDeal(position, bid))),
      ),
  ].sort(byWorth);
  const feedsLeader = ({ moves: [move], worth }: Choice): boolean =>
    move?.type === 'ACCEPT' && isAboutToWin(position, move.partner ?? 0) && worth < SURE_WIN / 2;
  return { weighed, willing: weighed.filter((choice) => !feedsLeader(choice)) };
}
