import {
  cardsOf,
  chooseMove,
  hintRequestFor,
  isWaitingForOthers,
  RESOURCES,
  spread,
} from '../../../machines/islands';
import { PlayPage } from '../islands/play-page';
import { expect, expectAccessible } from '../test';
import { test } from './room-page';
import type { RoomPage } from './room-page';

const NAMES = ['Ann', 'Ben', 'Cleo'];

const handOf = ({ view }: RoomPage) => view.position.players[view.seat].hand;

/** Makes a move through the screen, and waits until the room has shown it. */
async function make(friend: RoomPage, move) {
  const { view } = friend;
  const game = new PlayPage(friend.page, 0);
  const discards =
    move.type === 'DISCARD'
      ? spread(handOf(friend)).slice(0, view.position.players[view.seat].discards)
      : [];
  if (discards.length > 0) {
    for (const resource of discards) {
      await game.card(resource).click();
    }
    await friend.button('Discard').click();
  } else {
    await game.make({ play: view, seat: view.seat, move });
  }
  await friend.until(
    () =>
      friend.view.moveCount > view.moveCount &&
      friend.view.position.players[view.seat].discards === 0,
  );
  made.push([view.seat, move.type]);
}
const made = [];

function botMove({ view }: RoomPage) {
  const move = chooseMove({
    bot: 'greedy',
    view: hintRequestFor(view).view,
    moves: view.moves,
    seed: 1,
  });
  return view.question === 'reply' ? { type: 'DECLINE' } : move;
}

/** A card that the mover has, for another that a friend has. */
function findTrade(mover: RoomPage, friends: RoomPage[]) {
  const give = RESOURCES.find((resource) => handOf(mover)[resource] > 0);
  for (const partner of friends.filter((friend) => friend !== mover)) {
    const take = RESOURCES.find((resource) => resource !== give && handOf(partner)[resource] > 0);
    if (give && take && mover.view.question === 'action') {
      return { partner, give, take };
    }
  }
}

async function tradeWithAReload(mover: RoomPage, { partner, give, take }) {
  const before = handOf(partner)[give];
  await make(mover, { type: 'OFFER', give: cardsOf(give), take: cardsOf(take) });
  await partner.button('Accept').waitFor();
  await partner.page.reload();
  await partner.button('Accept').click();
  await mover.button(`Trade with ${NAMES[partner.view.seat]}`).click();
  await partner.until(() => handOf(partner)[give] === before + 1);
  await mover.until(() => mover.view.offer === null);
}

/** The move is pressed while the line is down, and is made when it is back. */
async function moveWhileCutOff(mover: RoomPage, cut, mend) {
  const count = mover.view.moveCount;
  await cut();
  await expect(mover.strip()).toContainText('Reconnecting…');
  await mover.button('Roll').click();
  await mend();
  await mover.until(() => mover.view.moveCount > count);
  made.push([mover.view.seat, 'ROLL']);
}

test('three friends finish Fog Islands with a bot, through a reload, a lost connection and a killed server', async ({
  device,
  server,
}) => {
  test.slow();
  const friends = [await device(), await device(), await device()];
  const [host] = friends;
  await host.page.goto('#/islands');
  await host.button('New game').click();
  const setUp = host.page.getByRole('dialog', { name: 'New game' });
  await setUp
    .getByRole('combobox', { name: 'Scenario' })
    .selectOption({ label: 'Base Game (4-player)' });
  await setUp.getByLabel('Points to win').selectOption('5');
  await setUp.getByRole('button', { name: 'Play with friends' }).click();
  const { link } = await host.openRoom(NAMES[0]);
  await friends[1].join(link, NAMES[1]);
  await friends[2].join(link, NAMES[2]);
  await expect(host.seat('Seat 3')).toContainText('Cleo');
  await expectAccessible(host.page);
  await host.button('Start the game').click();
  await expect(host.page).toHaveTitle(/^Your turn/);
  await expect(friends[1].page).not.toHaveTitle(/^Your turn/);

  const context = (friend) => friend.page.context();
  const mishaps = [
    (mover) =>
      moveWhileCutOff(
        mover,
        () => context(mover).setOffline(true),
        () => context(mover).setOffline(false),
      ),
    (mover) => moveWhileCutOff(mover, server.kill, server.restart),
  ];
  const nextToMove = () => {
    const isSettled = friends.every(({ view }) => view?.moveCount === host.view?.moveCount);
    // A bot that is asked at the same time may move at any moment, so it goes first.
    const isBotAsked = host.view?.toMove.includes(3);
    return (
      isSettled &&
      !isBotAsked &&
      friends.find(({ view }) => view?.moves.length && !isWaitingForOthers(view))
    );
  };
  let hasTraded = false;
  for (;;) {
    await host.until(() => host.room.phase === 'over' || nextToMove());
    const mover = nextToMove();
    const trade = mover && !hasTraded && findTrade(mover, friends);
    if (host.room.phase === 'over') {
      break;
    } else if (trade) {
      await tradeWithAReload(mover, trade);
      hasTraded = true;
    } else if (mover && mover.view.question === 'roll' && mishaps.length > 0) {
      await mishaps.shift()(mover);
    } else if (mover) {
      await make(mover, botMove(mover));
    }
  }
  expect([hasTraded, mishaps]).toEqual([true, []]);

  for (const [seat, friend] of friends.entries()) {
    await expect(friend.page.getByRole('table', { name: 'Standings' })).toContainText('Cleo');
    await friend.until(() => friend.messages.some((message) => message?.type === 'record'));
    const { record } = friend.messages.find((message) => message?.type === 'record');
    const rolls = (moves) =>
      moves.filter(
        ([mover, type]) => mover === seat && ['ROLL', 'BUILD', 'END_TURN'].includes(type),
      );
    expect(rolls(record.moves.map((each) => [each.seat, each.move.type]))).toEqual(rolls(made));

    // No update ever put a card into another seat's hand.
    const hands = friend.messages.flatMap((message) => {
      const { view } = message?.table?.[0] ?? message?.table ?? {};
      const players = Object.entries(view?.position?.players ?? {});
      return players.flatMap(([owner, { hand }]) =>
        /[1-9]/.test(JSON.stringify(hand) ?? '') ? Number(owner) : [],
      );
    });
    expect(new Set(hands)).toEqual(new Set([seat]));
    await friend.expectInHistory('Cleo');
  }

  await expect(friends[1].button('Play again')).toBeDisabled();
  await host.button('Play again').click();
  await friends[2].until(() => friends[2].room.gameNumber === 2);
  await expect(friends[2].strip().getByRole('listitem')).toHaveText([/Ann/, /Ben/, /Cleo/, /./]);
  await expect(new PlayPage(host.page, 0).lit('Build a settlement').first()).toBeVisible();
});
