import { chooseMove, hintRequestFor, RESOURCES } from '../../../machines/islands';
import { PlayPage } from '../islands/play-page';
import { expect } from '../test';
import { PHONE, test } from './room-page';

const kindsHeld = ({ view }) =>
  RESOURCES.filter((resource) => view.position.players[view.seat].hand[resource] > 0);

/** The friends play as `greedy` does, until one of them may trade. Gives that one first. */
async function playUntilTrading(friends) {
  const [host] = friends;
  const nextToMove = () =>
    friends.every(({ view }) => view?.moveCount === host.view?.moveCount) &&
    friends.find(({ view }) => view?.moves.length);
  for (;;) {
    await host.until(nextToMove);
    const mover = nextToMove();
    const { view } = mover;
    if (view.question === 'action') {
      return [mover, ...friends.filter((friend) => friend !== mover)];
    }
    const move = chooseMove({
      bot: 'greedy',
      view: hintRequestFor(view).view,
      moves: view.moves,
      seed: 1,
    });
    await new PlayPage(mover.page, 0).make({ play: view, seat: view.seat, move });
    await mover.until(() => mover.view.moveCount > view.moveCount);
  }
}

test('in a room, an open offer is repeated past a friend who has declined for the turn', async ({
  device,
}) => {
  const friends = [await device(), await device(), await device()];
  const [host] = friends;
  await host.page.goto('#/islands');
  await host.button('New game').click();
  await host.page.getByRole('dialog').getByRole('button', { name: 'Play with friends' }).click();
  const { link } = await host.openRoom('Ann');
  await friends[1].join(link, 'Ben');
  await friends[2].join(link, 'Cleo');
  await expect(host.seat('Seat 3')).toContainText('Cleo');
  await host.button('Start the game').click();

  const [seller, ...rivals] = await playUntilTrading(friends);
  const [sold] = kindsHeld(seller);
  const priceFrom = (friend) => kindsHeld(friend).find((kind) => kind !== sold);
  const buyer = rivals.find(priceFrom);
  const bystander = rivals.find((friend) => friend !== buyer);
  const price = priceFrom(buyer);
  await buyer.page.setViewportSize(PHONE.viewport);

  await new PlayPage(seller.page, 0).heldCard(sold).click();
  await seller.button('Ask for offers').click();
  await bystander.button('Decline for the rest of this turn').click();
  await buyer.button('Decline').click();
  await seller.button(`Offer again: 1 ${sold} for something`).click();

  await bystander.until(() => bystander.view.position.turn.offersMade === 2);
  expect(bystander.view.toMove).toEqual([buyer.view.seat, seller.view.seat]);
  await expect(bystander.page.getByRole('dialog')).toHaveCount(0);
  await new PlayPage(buyer.page, 0).card(price, 'You give').click();
  await buyer.button('Send counter').click();
  await seller.page.getByRole('button', { name: /^Trade with/ }).click();
  await buyer.until(() => buyer.view.log.at(-1).type === 'traded');
  expect(buyer.view.log.at(-1)).toMatchObject({
    partner: buyer.view.seat,
    give: { [sold]: 1 },
    take: { [price]: 1 },
  });
});
