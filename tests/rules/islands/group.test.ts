import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  dealSetup,
  partyFor,
  readScenario,
  rooms,
  scenarioAsLaid,
  seatCounts,
  USUAL_GROUP,
  withParty,
  withTidyNames,
} from '../../../machines/islands';

const read = (name) => readFileSync(`public/scenarios/${name}.json`, 'utf8');
const scenarioOf = (name) => readScenario(read(name), name);
const [base, fog, world] = ['base', 'fog-islands-3p', 'new-world'].map(scenarioOf);
const people = (...names) => names.map((name) => ({ name }));
const namesOf = ({ seats }) => seats.map(({ name }) => name);

describe('the group', () => {
  test.each([
    ['base', 4],
    ['fog-islands-3p', 3],
    ['base-6p', 5],
    ['new-world', 4],
  ])('of a newcomer fills %s with %i seats, all but one of them bots', (name, count) => {
    const bots = partyFor(scenarioOf(name)).seats.map(({ bot }) => bot);
    expect(bots).toEqual([undefined, ...Array(count - 1).fill('normal')]);
  });

  test('gets its seats back after a scenario with fewer, with what was changed there', () => {
    const five = withParty(USUAL_GROUP, world, { ...partyFor(world), seats: people(...'ABCDE') });
    const three = partyFor(fog, five);
    expect(namesOf(three)).toEqual([...'ABC']);
    const renamed = withParty(five, fog, { ...three, seats: people(...'AXC') });
    expect(namesOf(partyFor(world, renamed))).toEqual([...'AXCDE']);
  });

  test('keeps a changed score for its scenario only, until it is changed back', () => {
    const playTo = (group, scenario, targetScore) => {
      const party = partyFor(scenario, group);
      return withParty(group, scenario, { ...party, house: { ...party.house, targetScore } });
    };
    const scoresOf = (group) => [base, fog].map((each) => partyFor(each, group).house.targetScore);
    const short = playTo(playTo(USUAL_GROUP, base, 8), fog, 12);
    expect(scoresOf(short)).toEqual([8, 12]);
    expect(scoresOf(playTo(short, base, 10))).toEqual([10, 12]);
  });

  test('is remembered with no blank name, and none twice', () => {
    const group = { ...USUAL_GROUP, seats: people(' Ann ', 'Ben', 'ann', ' ') };
    expect(namesOf(withTidyNames(group))).toEqual(['Ann', 'Ben', 'White', 'Orange']);
  });

  test('gives no seat a colour for a name that somebody has taken', () => {
    const group = { ...USUAL_GROUP, seats: people('White', 'orange', ' ') };
    const party = partyFor(base, withTidyNames(group));
    expect(namesOf(party)).toEqual(['White', 'orange', 'White 2', 'Orange 2']);
  });
});

test.each(JSON.parse(read('index')))('a room deals %s for each count of seats', (listedAs) => {
  const scenario = scenarioOf(listedAs);
  const house = { diceDeck: true, calmRounds: 2 };
  const plan = rooms.planSchema.parse({ scenario, listedAs, layout: 'shuffled', bots: [], house });
  for (const count of seatCounts(scenario)) {
    const names = ['Ann', ...Array(count - 1).fill(null)];
    const setup = rooms.game.setupSchema.parse(
      rooms.deal(plan, { seed: count, names, earlier: [] }),
    );
    expect(setup.play.house).toMatchObject(house);
    expect(new Set(namesOf(setup.play)).size).toBe(count);
  }
});

test.each(JSON.parse(read('index')))('a room keeps a shuffled board of %s', (listedAs) => {
  const kept = dealSetup(scenarioOf(listedAs), { seed: 3, layout: 'shuffled', listedAs });
  const scenario = scenarioAsLaid(kept);
  const plan = rooms.planSchema.parse({
    scenario,
    listedAs: null,
    layout: 'fixed',
    bots: [],
    house: {},
  });
  const names = Array(scenario.players).fill(null);
  expect(rooms.deal(plan, { seed: 4, names, earlier: [] }).tiles).toEqual(kept.tiles);
});
