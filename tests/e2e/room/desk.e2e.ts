import { expect } from '../test';
import { PHONE, test } from './room-page';

test('a host’s phone has the answer and the desk, and the projector and the players do not', async ({
  device,
  server,
}) => {
  const [projector, pupil, teacher] = [await device(), await device(PHONE), await device(PHONE)];
  await projector.page.goto('#/wheel');
  await projector.page.getByRole('switch', { name: 'Classroom' }).check();
  await expect(projector.page.getByRole('list', { name: 'Starring' })).toContainText('Owls');
  await projector.button('Play with friends').last().click();
  const { link, code } = await projector.openRoom('Projector');
  await projector.page.getByRole('switch', { name: 'This is the shared screen' }).check();
  await pupil.join(link, 'Pupil');
  await teacher.join(link, 'Teacher');
  await teacher.button('Only watch').tap();
  await projector.page.getByLabel('Manage Teacher').selectOption('Make host');
  await teacher.button('Start the game').tap();

  await teacher.button('Host’s desk').tap();
  await teacher.page.getByRole('switch', { name: 'Show me the answers' }).check();
  const desk = teacher.page.getByRole('region', { name: 'Host’s desk' });
  const { answer } = server.setupOf(code).rounds[0].puzzle;
  await expect(desk).toContainText(answer);
  await pupil.button('Solve').tap();
  await expect(projector.page.getByRole('region', { name: 'Controls' })).toContainText(
    'say the answer aloud',
  );
  await expect(pupil.button('Right')).toHaveCount(0);
  expect(JSON.stringify([projector.messages, pupil.messages])).not.toContain(answer);

  // What the host takes back stays taken back after a restart.
  await desk.getByRole('button', { name: 'Undo' }).tap();
  await pupil.until(() => pupil.view.question === 'action');
  await server.kill();
  await expect(teacher.strip()).toContainText('Reconnecting');
  await server.restart();
  await expect(teacher.strip()).not.toContainText('Reconnecting');
  expect(teacher.view.question).toBe('action');
  await expect(desk).toContainText(answer);
  await desk.getByRole('button', { name: 'Right' }).tap();
  await expect(projector.page.getByRole('heading', { name: /Pupil won/ })).toBeVisible();
});
