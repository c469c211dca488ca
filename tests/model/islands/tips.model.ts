import { flowModel } from '../harness/flow-model';
import { tipsGame } from './flow-charts';

const ALWAYS = ['MOMENT', 'TURN_OFF'];

/** The first due tip that is new shows, while tips are on. */
function settled(areOn, seen, due, cues = []) {
  const topic = (areOn && due.find((each) => !seen.includes(each))) || null;
  const doing = areOn ? (topic ? 'reading' : 'playing') : 'playing alone';
  return { doing, context: { areOn, seen, due, topic }, cues };
}

const stored = (areOn, seen) => ({ type: 'remember', areOn, seen });

export default flowModel(
  tipsGame,
  settled(true, [], []),
  (step, { context }) => {
    const { areOn, seen, due, topic } = context;
    const read = topic ? [...seen, topic] : seen;
    const noted = topic ? [stored(true, read)] : [];
    return {
      // A tip stays for as long as it is due, even if a more pressing one comes up.
      MOMENT: step.due?.includes(topic)
        ? { context: { ...context, due: step.due } }
        : settled(areOn, read, step.due ?? [], noted),
      GOT_IT: settled(true, read, due, noted),
      TURN_OFF: settled(false, read, due, [...noted, stored(false, read)]),
      TURN_ON: settled(true, [], due, [stored(true, [])]),
    };
  },
  {
    waiting: ['playing', ALWAYS],
    showing: ['reading', [...ALWAYS, 'GOT_IT']],
    off: ['playing alone', ['MOMENT', 'TURN_ON']],
  },
);
