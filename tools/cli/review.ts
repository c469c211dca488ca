import type { Command } from 'commander';
import { courseOf, readPlayed, skillOf, verdictsOn } from '../../machines/islands';
import type { Course, Skill } from '../../machines/islands';
import { counted, MAX_RECORD_BYTES, parseRecordFile } from '../../machines/kit';
import { readText } from './files';
import { printResult } from './output';

const MISTAKES_PRINTED = 3;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const signed = (share: number): string => `${share < 0 ? '' : '+'}${percent(share)}`;

function seatText({ seats, luck }: Course, skill: Skill, seat: number): string[] {
  const { dice = 0, cards = 0 } = luck[seat] ?? {};
  return [
    `${seats[seat]?.name}: luck ${signed(dice)} from dice and ${signed(cards)} from cards; ${counted(skill.choices, 'choice')} lost ${percent(skill.totalLoss)} in all.`,
    ...skill.mistakes
      .slice(0, MISTAKES_PRINTED)
      .map(
        ({ move, loss, played, better }) =>
          `  Move ${move} lost ${percent(loss)}. Played: ${played.advice} Better: ${better.advice} ${better.reason}`,
      ),
  ];
}

async function reviewFile(file: string, _options: unknown, command: Command): Promise<void> {
  const played = readPlayed(parseRecordFile(await readText(file, MAX_RECORD_BYTES), file), file);
  const course = courseOf(played);
  const verdicts = verdictsOn(played, 0, Infinity);
  const skills = course.seats.map((_, seat) => skillOf(verdicts, seat));
  const result = {
    chances: course.stages.slice(1).map(({ chances }) => chances),
    chancesAfterOpening: course.stages[0]?.chances,
    turningPoints: course.turningPoints,
    seats: skills.map(({ meanLoss, mistakes }, seat) => ({
      name: course.seats[seat]?.name,
      meanLoss,
      luck: course.luck[seat],
      mistakes: mistakes.map(({ move, played: made, better, loss }) => ({
        move,
        played: made.move,
        better: better.move,
        loss,
      })),
    })),
  };
  const lines = [
    `A game of ${counted(result.chances.length, 'turn')}. Each figure is a change in the chance of winning.`,
    ...course.turningPoints.map(
      ({ turn, seat, change }) => `Turn ${turn}: ${course.seats[seat]?.name} ${signed(change)}`,
    ),
    ...skills.flatMap((skill, seat) => seatText(course, skill, seat)),
  ];
  printResult(command, result, lines.join('\n'));
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('say where a game of Fog Islands turned, and which choices cost most')
    .argument('<record>', 'a record of Play mode, as JSON')
    .action(reviewFile);
}
