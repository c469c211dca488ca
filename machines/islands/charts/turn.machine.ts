import { setup } from 'xstate';
import { botTurn } from '../../kit';
import { asking } from './asking';
import { CHILD_SETUP, fromParent, handDown } from './play.setup';
import { robberyMachine } from './robbery.machine';
import { tradeMachine } from './trade.machine';
import { windfallMachine } from './windfall.machine';

export const turnMachine = setup({
  ...CHILD_SETUP,
  actors: { botTurn, robbery: robberyMachine, trade: tradeMachine, windfall: windfallMachine },
}).createMachine({
  id: 'islands-turn',
  description: 'One turn: roll, and then trade, build and play a card in any order.',
  context: fromParent,
  initial: 'checking',
  on: { GAME_CHANGED: { actions: 'keepChange' } },
  states: {
    checking: {
      description: 'What the last move set off is settled before the player chooses again.',
      always: [
        { guard: 'hasReachedFog', target: 'windfall' },
        { guard: 'owesPicks', target: 'windfall' },
        { guard: 'hasReachedGift', target: 'takingGift' },
        { guard: 'hasWon', target: 'done' },
        { guard: 'hasHarbourToPlace', target: 'placingHarbour' },
        { guard: 'hasFreeLink', target: 'roadBuilding' },
        { guard: 'hasRolled', target: 'choosing.acting', actions: 'dropFreeLinks' },
        { target: 'choosing.beforeRoll', actions: 'dropFreeLinks' },
      ],
    },
    choosing: {
      description: 'One development card may be played, before or after the roll.',
      initial: 'beforeRoll',
      on: {
        PLAY_KNIGHT: { target: 'robbery', actions: 'playKnight' },
        PLAY_ROAD_BUILDING: { target: 'checking', actions: 'playRoadBuilding' },
        PLAY_YEAR_OF_PLENTY: { target: 'checking', actions: 'playYearOfPlenty' },
        PLAY_MONOPOLY: { target: 'checking', actions: 'playMonopoly' },
      },
      states: {
        beforeRoll: {
          description: 'The dice are waiting.',
          ...asking('roll'),
          on: { ROLL: '#islands-turn.rolling' },
        },
        acting: {
          description: 'The player trades and builds, for as long as they like.',
          ...asking('action'),
          on: {
            BUILD: { target: '#islands-turn.checking', actions: 'buyPiece' },
            MOVE_SHIP: { target: '#islands-turn.checking', actions: 'moveShip' },
            BUY_CARD: { target: '#islands-turn.checking', actions: 'buyDevelopment' },
            TRADE_BANK: { target: '#islands-turn.checking', actions: 'tradeWithBank' },
            OFFER: { target: '#islands-turn.trading', actions: 'makeOffer' },
            END_TURN: '#islands-turn.done',
          },
        },
      },
    },
    rolling: {
      description: 'The result is already drawn, and shows when the dice land.',
      entry: 'throwDice',
      exit: 'logRoll',
      after: {
        diceTumble: [
          { guard: 'isSeven', target: 'robbery', actions: 'demandDiscards' },
          { target: 'producing' },
        ],
      },
    },
    producing: {
      description: 'Each hex with the number pays its buildings, unless the robber is on it.',
      entry: 'produce',
      after: { cardsTravel: 'checking' },
    },
    roadBuilding: {
      description: 'A free road or ship: two, if there are the pieces and the places.',
      ...asking('freeLink'),
      on: { BUILD: { target: 'checking', actions: 'placeFreeLink' } },
    },
    takingGift: {
      description: 'A ship has reached a gift: a point, a development card or a harbour.',
      entry: 'takeGift',
      after: { cardsTravel: 'checking' },
    },
    placingHarbour: {
      description: 'A harbour that was a gift goes on a coast, as soon as there is a place.',
      ...asking('harbour'),
      on: { PLACE_HARBOUR: { target: 'checking', actions: 'placeHarbour' } },
    },
    windfall: {
      description: 'Discoveries, gold and Year of Plenty.',
      invoke: { id: 'windfall', src: 'windfall', input: handDown, onDone: 'checking' },
    },
    robbery: {
      description: 'A seven, or a knight.',
      invoke: { id: 'robbery', src: 'robbery', input: handDown, onDone: 'checking' },
    },
    trading: {
      description: 'The other players answer an offer.',
      invoke: { id: 'trade', src: 'trade', input: handDown, onDone: 'checking' },
    },
    done: { description: 'The player has ended the turn, or won.', type: 'final' },
  },
});
