import {
  cardsOf,
  chooseMove,
  dealPlay,
  islandsGame,
  minus,
  playOf,
  plus,
  questionIn,
  spread,
} from '../../../machines/islands';
import { playOut } from '../../../machines/kit';
import { scenarioOf, setupOf } from './boards';

/** Every point of a whole game through the charts at which someone had to answer. */
export function questionsOf(id, bots, seed) {
  const seats = bots
    .slice(0, scenarioOf(id).players)
    .map((bot, seat) => ({ name: `Seat ${seat}`, bot }));
  const questions = [];
  const failures = [];
  const match = playOut(
    islandsGame,
    dealPlay(setupOf(id, 'shuffled', seed), { seats }, seed),
    seed,
    { choose: chooseMove },
    {
      onBotFailure: (message) => failures.push(message),
      isCutOff(snapshot) {
        const question = questionIn(snapshot);
        if (question) {
          questions.push({ snapshot, play: playOf(snapshot), question });
        }
        return questions.length > 3000;
      },
    },
  );
  return { questions, failures, isFinished: islandsGame.isFinished(match.snapshot()) };
}

const uncounted = ({ hand, seen }) => spread(minus(hand, seen));
const handOf = (seen, more) => more.reduce((hand, resource) => plus(hand, cardsOf(resource)), seen);

/** Deals again all that a seat has not seen. What was public stays as it was. */
export function withOtherSecrets(play, seat) {
  const { players, deck, giftCards, board } = play.position;
  const rivals = players.filter((_, other) => other !== seat);
  const cards = rivals.flatMap(uncounted).reverse();
  const developments = [
    ...rivals.flatMap((rival) => rival.developments),
    ...deck,
    ...giftCards,
  ].reverse();
  const isUnseen = (event) => event.secret && event.seat !== seat && event.from !== seat;
  return {
    ...play,
    random: [1, 2, 3, 4],
    log: play.log.map((event) =>
      isUnseen(event) ? { ...event, secret: event.type === 'stole' ? 'ore' : 'monopoly' } : event,
    ),
    position: {
      ...play.position,
      players: players.map((player, other) =>
        other === seat
          ? player
          : {
              ...player,
              hand: handOf(player.seen, cards.splice(0, uncounted(player).length)),
              developments: developments.splice(0, player.developments.length),
            },
      ),
      giftCards: developments.splice(0, giftCards.length),
      deck: developments,
      board: {
        ...board,
        fogTerrains: board.fogTerrains.map(() => 'gold'),
        fogTokens: board.fogTokens.map(() => 6),
      },
    },
  };
}
