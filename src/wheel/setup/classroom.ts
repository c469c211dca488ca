/* The Classroom preset: teams, points, spoken answers, no bots and no Bankrupt. */
import { CLASSROOM, defaultSeats, USUAL_HOUSE } from '../../../machines/wheel';
import type { WheelChoice } from './choice';

const TEAMS = ['Lions', 'Dolphins', 'Foxes', 'Owls'].map((name) => ({ name }));

export function isClassroom({ house = USUAL_HOUSE, seats }: WheelChoice): boolean {
  return (
    house.isSpoken && house.isForPoints && !house.hasPenalties && seats.every(({ bot }) => !bot)
  );
}

/** Names, amounts and prizes that the host has typed stay, either way. */
export function withClassroom(
  { house = USUAL_HOUSE, seats, difficulty }: WheelChoice,
  isOn: boolean,
): Partial<WheelChoice> {
  const people = seats.filter(({ bot }) => !bot);
  const areUsualTeams = JSON.stringify(seats) === JSON.stringify(TEAMS);
  const { amounts, prizes } = house;
  return isOn
    ? { house: { ...CLASSROOM, amounts, prizes }, seats: people.length > 1 ? people : TEAMS }
    : {
        house: { ...USUAL_HOUSE, amounts, prizes },
        seats: areUsualTeams ? defaultSeats(difficulty) : seats,
      };
}
