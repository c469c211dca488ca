import { ContentError, createRandom, seedApart, seedState } from '../../kit';
import type { Seed } from '../../kit';
import { whyUnplayable } from './playable';
import { DEVELOPMENTS, fullDeck } from '../rules/cards';
import type { Development } from '../rules/cards';
import type { Play, Seat } from '../rules/play';
import { startPosition, USUAL_RULES } from '../rules/position';
import type { HouseRules } from '../rules/position';
import { giftCardsOn } from '../rules/special/gifts';
import { layBoard } from './setup';
import type { IslandsSetup } from './setup';

export interface PlayChoice {
  readonly seats: readonly Seat[];
  /** What is left out follows the scenario and the usual rules. */
  readonly house?: Partial<HouseRules>;
}

/** Seats players at a dealt board, and shuffles the development cards. */
export function dealPlay(
  setup: IslandsSetup,
  { seats, house }: PlayChoice,
  seed: Seed,
): IslandsSetup {
  const { scenario } = setup;
  const rules = { targetScore: scenario.targetScore, ...USUAL_RULES, ...house };
  const causes = whyUnplayable({
    ...scenario,
    players: seats.length,
    targetScore: rules.targetScore,
  });
  if (causes.length > 0) {
    throw new ContentError(scenario.name, causes);
  }
  const counts = fullDeck(seats.length);
  const cards = DEVELOPMENTS.flatMap((card) => Array<Development>(counts[card]).fill(card));
  const deck = createRandom(seedApart(seed, `deck ${seed}`)).shuffle(cards);
  return {
    ...setup,
    mode: 'play',
    play: { seats: [...seats], house: rules, deck, answersAtOnce: true },
  };
}

export function openPlay(setup: IslandsSetup, seed: Seed): Play {
  if (!setup.play) {
    throw new TypeError('This set-up has no seats.');
  }
  const { seats, house, deck, answersAtOnce } = setup.play;
  const board = layBoard(setup);
  const gifts = giftCardsOn(board);
  const start = {
    board,
    house,
    giftCards: deck.slice(0, gifts),
    deck: deck.slice(gifts),
    reward: setup.scenario.reveal.reward,
  };
  const position = startPosition(start, seats.length);
  return {
    seats,
    tradesInTurn: !answersAtOnce,
    position,
    random: seedState(seed),
    dice: null,
    offer: null,
    log: [],
    pointsByTurn: [],
  };
}
