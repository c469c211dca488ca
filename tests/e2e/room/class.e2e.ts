import { joinAsBot } from '../../../tools/server/scripted-device';
import { ListsPage } from '../wheel/lists-page';
import { WheelPage } from '../wheel/wheel-page';
import { expect, expectAccessible } from '../test';
import { PHONE, test } from './room-page';

// A toss-up turns its letters in real time, so long answers leave a slow machine time to buzz.
const LIST = [
  'la araña',
  'el búho',
  'la nutria',
  'el erizo',
  'la ardilla',
  'el tejón',
  'la cigüeña',
  'el zorro',
]
  .map(
    (word, place) =>
      `${word} que duerme bajo las estrellas\tAnimales ${place % 3 === 0 ? 'del bosque' : 'del campo'}`,
  )
  .join('\n');

test.use({ flags: ['--public-url', 'http://classroom.example:4173'] });

test('thirty phones play the full show as six teams, on the teacher’s own list', async ({
  device,
  server,
}) => {
  test.slow();
  const teacher = await device({ viewport: { width: 1920, height: 1080 } });
  const lists = new ListsPage(teacher.page);
  await teacher.page.goto('#/wheel');
  await teacher.page.getByRole('radio', { name: /Full show/ }).check();
  await teacher.button('Your lists').click();
  await lists.openFile('Animales.txt', LIST);
  await teacher.button('Save and play').click();
  await expect(teacher.page.getByRole('region', { name: 'Set-up' })).toContainText('Animales');
  await teacher.button('Play with friends').last().click();
  const { code, link } = await teacher.openRoom('Teacher');
  await expect(teacher.page.getByLabel('Link to this room')).toHaveValue(
    `http://classroom.example:4173/#/room/${link.slice(-6)}`,
  );
  await expect(teacher.page.getByRole('img', { name: /QR code/ })).toBeVisible();
  await teacher.page.getByRole('switch', { name: 'This is the shared screen' }).check();
  await teacher.page.getByRole('combobox', { name: 'Seats' }).selectOption('6');

  // Two real phones type the code. Scripts hold the rest, and move for the other four teams.
  const phones = [await device(PHONE), await device(PHONE)];
  for (const [place, phone] of phones.entries()) {
    await phone.page.goto('#/');
    await phone.page.getByRole('link', { name: 'Join a room' }).tap();
    await phone.page.getByLabel('The room’s code').fill(` ${code.toLowerCase()} `);
    await phone.button('Next').tap();
    await phone.page.getByLabel('Your name').fill(`Pupil ${place + 1}`);
    await phone.page.keyboard.press('Enter');
    await phone.button('Room').waitFor();
  }
  const pupils = [];
  try {
    for (let count = 3; count <= 30; count += 1) {
      pupils.push(await joinAsBot({ server: server.url, code, name: `Pupil ${count}` }));
    }
    await teacher.button('Deal into teams').click();
    for (let team = 1; team <= 6; team += 1) {
      await expect(teacher.seat(`Team ${team}`).getByRole('listitem')).toHaveCount(5);
    }
    await expectAccessible(teacher.page);
    await teacher.button('Start the game').click();
    await teacher.until(() => teacher.view);
    const { rounds, fullShow } = server.setupOf(code);

    async function answer(phone, text) {
      await new WheelPage(phone.page).answerField().fill(text);
      await phone.page.keyboard.press('Enter');
    }
    for (const [place, { puzzle }] of fullShow.tossUps.entries()) {
      await expect(phones[place].page.getByRole('button', { name: /^Buzz/ })).toHaveCount(1);
      await phones[place].until(
        () =>
          phones[place].view.question === 'buzz' && phones[place].view.round.log[0].place === place,
      );
      await expect(teacher.page.getByRole('button', { name: /^Buzz/ })).toHaveCount(0);
      await phones[place].page.getByRole('button', { name: /^Buzz/ }).tap();
      await expect(teacher.page.getByText(`Team ${place + 1} buzzed`).first()).toBeVisible();
      expect(JSON.stringify(phones[place].messages)).not.toContain(puzzle.answer);
      await answer(phones[place], puzzle.answer);
      await teacher.until(
        () => teacher.view.standings.find(({ seat }) => seat === place).total > 0,
      );
    }

    /** A phone spins once in a round and calls a letter before it solves. A script passes the turn on with a wrong answer. */
    const spun = new Set();
    async function play({ question, toMove: [seat], round, roundNumber, moveCount }) {
      const phone = phones[seat];
      const mover = phone ?? pupils.find((pupil) => pupil.state().table.view.seat === seat);
      const viewOf = () => phone?.view ?? mover.state().table.view;
      await teacher.until(() => viewOf().moveCount === moveCount && viewOf().question === question);
      const { moves } = viewOf();
      const puzzle = round.bonus ? fullShow.bonus.choices[0] : rounds[roundNumber - 1].puzzle;
      const letters = moves.flatMap((move) => move.letter ?? []);
      if (!phone) {
        const move =
          question === 'answer'
            ? { type: 'ANSWER', text: round.board.replaceAll('_', 'X') }
            : moves.at(question === 'action' ? -1 : 0);
        expect(await mover.move(move)).toBeUndefined();
      } else if (letters.length > 0) {
        const letter = letters.find((each) => puzzle.answer.includes(each)) ?? letters[0];
        await phone.button(new RegExp(`^${letter}(,|$)`)).tap();
      } else if (question === 'answer' || question === 'guess') {
        await answer(phone, puzzle.answer);
      } else if (question === 'category') {
        await phone.page.getByRole('button', { name: new RegExp(puzzle.category, 'i') }).tap();
      } else if (question === 'spin' || (question === 'action' && !spun.has(roundNumber))) {
        spun.add(roundNumber);
        await phone.button('Spin').tap();
      } else {
        await phone.button('Solve').tap();
      }
      await teacher.until(() => teacher.view.moveCount > moveCount);
    }
    for (;;) {
      await teacher.until(() => teacher.view.question || teacher.view.phase !== 'puzzle');
      const { view } = teacher;
      if (view.phase === 'gameSummary') {
        break;
      } else if (view.phase === 'roundSummary') {
        await teacher.page.locator('main').getByRole('button').last().click();
        await teacher.until(() => teacher.view.moveCount > view.moveCount);
      } else {
        await play(view);
      }
    }

    await expect(new WheelPage(teacher.page).standings()).toHaveCount(6);
    await expect(phones[0].page.getByText('The bonus round adds')).toBeVisible();
    expect((await pupils.at(-1).record()).setup.alphabet.language).toBe('es');
  } finally {
    pupils.forEach((pupil) => pupil.stop());
  }
});
