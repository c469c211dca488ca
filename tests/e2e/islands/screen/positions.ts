/* Games against bots on any scenario, as they stood when the person was about to move. */
import { PlayPage } from '../play-page';
import { bot, person, rehearse, withFirstSeed } from '../rehearsal';

const BOTS = ['Blue', 'White', 'Orange', 'Green', 'Purple'].map((name) => bot(name));
const LONGEST_REHEARSAL = 500;

export const LARGEST = { scenario: 'fog-islands-6p', players: 6 };

export const seatsFor = (count: number) => [person('Bartholomew'), ...BOTS.slice(0, count - 1)];

export async function resumeBefore(page, isSought, { scenario, players = 3 } = {}) {
  const isCutOff = ({ moveCount }) => moveCount > LONGEST_REHEARSAL;
  const [record, step] = withFirstSeed('such a move', (seed) => {
    const party = { seats: seatsFor(players) };
    const { record, steps } = rehearse(seed, party, { isCutOff, scenario });
    const step = steps.find(isSought);
    return step && [record, step];
  });
  const game = await PlayPage.resumeAt(page, record, step);
  await game.board.waitFor();
  return { game, step };
}
