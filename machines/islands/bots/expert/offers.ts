/* Which offer to make: the one whose gain, times the chance that somebody takes it, is greatest. */
import type { Random } from '../../../kit';
import { byId } from '../../rules/board/geometry';
import type { BotView } from '../../rules/bot-view';
import { canPay, cardsOf, COSTS, countCards, plus, without } from '../../rules/cards';
import type { Cards } from '../../rules/cards';
import { cardsText } from '../../rules/cards-text';
import type { Terms } from '../../rules/events';
import { exchange, playerAt } from '../../rules/position';
import type { Position } from '../../rules/position';
import { whyNotMade } from '../../rules/special/special-rules';
import { closeDeal, flipped, rivalsToAsk, whyNotTerms } from '../../rules/turn/trade';
import { RESOURCES } from '../../rules/vocabulary';
import { isAboutToWin, mayAsk } from '../bargaining';
import { guessPosition } from '../guess';
import { alone } from '../policy';
import type { Choice } from '../policy';
import { plansIn, QUICK } from './choices';
import { chanceOfWorth, criticFor, worthOfChance } from './evaluator';
import type { Evaluator } from './evaluator';

const WORLDS = 5;
/** Only the offers that are likeliest to be taken and to gain are planned through. */
const OFFERS_PLANNED = 12;
/** What a rival wants to gain, by its own cards alone, before it is as likely to accept as not. */
const RIVAL_WANTS = 3;
/** What an offer must gain on average. People tire of offers, and bots do not. */
const WORTH_ASKING = { ofBots: 0.5, ofPeople: 6 };

const SINGLES = RESOURCES.map((kind) => cardsOf(kind));
const PAIRS = SINGLES.flatMap((one, place) =>
  SINGLES.slice(place).map((other) => plus(one, other)),
);

const keyOf = ({ give, take }: Terms): string => `${cardsText(give)} for ${cardsText(take)}`;

/** One or two cards for any one, or for the two that a purchase lacks. None is offered twice in a turn. */
function termsToTry({ recent }: BotView, position: Position): Terms[] {
  const { hand } = playerAt(position);
  const lacking = [COSTS.city, COSTS.settlement]
    .map((price): Cards => without(price, hand))
    .filter((cards) => countCards(cards) === 2);
  const tried = recent
    .slice(recent.findLastIndex(({ type }) => type === 'turnBegan') + 1)
    .flatMap((event) => (event.type === 'offered' ? keyOf(event) : []));
  return [...SINGLES, ...lacking]
    .flatMap((take) => [...SINGLES, ...PAIRS].map((give) => ({ give, take })))
    .filter(
      (terms) => !whyNotTerms(position, position.seat, terms) && !tried.includes(keyOf(terms)),
    );
}

/** For some terms, the chance that one rival holds the cards and gains by the trade. */
function willingnessOf(
  rival: number,
  worlds: readonly Position[],
  evaluate: Evaluator,
): (terms: Terms) => number {
  const critic = criticFor(evaluate, rival);
  const worths = worlds.map(critic.worth);
  return ({ give, take }) =>
    worlds.reduce((sum, world, place) => {
      if (!canPay(playerAt(world, rival).hand, take)) {
        return sum;
      }
      const gain = critic.worth(exchange(world, rival, take, give)) - byId(worths, place);
      return sum + 1 / (1 + Math.exp(1 - gain / RIVAL_WANTS));
    }, 0) / worlds.length;
}

/** Its worth is that of the best plan, `toBeat`, and the offer's average gain on top. */
export function bestOffer(
  view: BotView,
  position: Position,
  toBeat: number,
  evaluate: Evaluator,
  random: Random,
): Choice | undefined {
  const partners = rivalsToAsk(position).filter((rival) => !isAboutToWin(position, rival));
  const isAllowed = view.question === 'action' && mayAsk(view) && !whyNotMade(position, 'OFFER');
  const tries = isAllowed && partners.length > 0 ? termsToTry(view, position) : [];
  if (tries.length === 0) {
    return undefined;
  }
  const critic = criticFor(evaluate, view.seat);
  const worlds = Array.from({ length: WORLDS }, () => guessPosition(view, random));
  const willing = partners.map((rival) => willingnessOf(rival, worlds, evaluate));
  const now = critic.worth(position);
  const [best] = tries
    .map((terms) => {
      const odds = willing.map((each) => each(terms));
      const seat = byId(partners, odds.indexOf(Math.max(...odds)));
      const dealt = closeDeal(position, { seat, isCounter: false, ...flipped(terms) });
      const taken = 1 - odds.reduce((none, each) => none * (1 - each), 1);
      // Spending the cards at once is usually worth more than holding them.
      return {
        terms,
        dealt,
        taken,
        promise: taken * (critic.worth(dealt) - now + 2 * RIVAL_WANTS),
      };
    })
    .sort((one, other) => other.promise - one.promise)
    .slice(0, OFFERS_PLANNED)
    .map(({ terms, dealt, taken }) => {
      const ifTaken = chanceOfWorth(byId(plansIn(dealt, critic, QUICK), 0).worth);
      const chance = taken * ifTaken + (1 - taken) * chanceOfWorth(toBeat);
      return { terms, gain: worthOfChance(chance) - toBeat };
    })
    .sort((one, other) => other.gain - one.gain);
  const least = view.people.length > 0 ? WORTH_ASKING.ofPeople : WORTH_ASKING.ofBots;
  return best && best.gain > least
    ? alone({ type: 'OFFER', ...best.terms }, toBeat + best.gain)
    : undefined;
}
