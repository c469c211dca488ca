/* The loader's findings, which speak of a file, put into words and places for somebody who draws. */
import { capitalised, counted, describeIssues } from '../../kit';
import { draftOf } from '../content/draft';
import { findMistakes } from '../content/mistakes';
import { whyUnplayable } from '../content/playable';
import { scenarioSchema } from '../content/scenario';
import type { Scenario } from '../content/scenario';
import { cellSchema, edgeOf } from '../rules/board/cells';
import { DIRECTIONS, geometryOf } from '../rules/board/geometry';
import type { Change } from './changes';
import { scenarioOf } from './drawing';
import type { Drawing } from './drawing';

export interface MapPlace {
  readonly site: 'hex' | 'edge';
  readonly id: number;
}

/** A change that mends a problem in one press. */
export interface Remedy {
  readonly label: string;
  readonly change: Change;
}

export interface MapProblem {
  readonly text: string;
  /** None if it concerns the whole map. */
  readonly places: readonly MapPlace[];
  readonly remedy?: Remedy;
}

interface Wording {
  readonly finding: RegExp;
  /** Is given how many such findings there are, and the pattern's groups. */
  readonly say: (count: number, ...groups: string[]) => string;
  readonly remedy?: Remedy;
  /** Findings that only follow from this one, and would distract from it. */
  readonly hides?: RegExp;
  /** Where in the scenario the hexes are that it concerns, if the finding does not say. */
  readonly concerns?: string;
}

const DEAL: Remedy = { label: 'Deal numbers', change: { set: 'numbers' } };
const SHIPS: Remedy = { label: 'Allow ships', change: { set: 'ships', to: true } };
const FIT: Remedy = { label: 'Fit the stacks', change: { set: 'fittedStacks' } };

const WORDINGS: readonly Wording[] = [
  { finding: /needs some land/, say: () => 'Paint some land to begin.', hides: /./ },
  {
    finding: /^(land|rules\.openingArea): too little.* (\d+) face-up.* (\d+) players need (\d+)/,
    say: (_, place, has, players, needs) =>
      `${place === 'land' ? 'Paint more land' : 'Widen the opening area'}: ${players} players need ${needs} corners to open on, and there are ${has}.`,
  },
  {
    finding: /needs a number/,
    say: (count) => `${counted(count, 'hex needs', 'hexes need')} a number.`,
    remedy: { label: 'Add numbers', change: { set: 'missingNumbers' } },
    hides: /^landStack\.tokens: too few|all desert/,
  },
  { finding: /all desert/, say: () => 'No hex gives cards. Paint land other than desert.' },
  {
    finding: /is inland, and a (harbour|gift)/,
    say: (count, what) => `${counted(count, `${what} is`, `${what}s are`)} inland.`,
    remedy: { label: 'Take away', change: { set: 'noneInland' } },
  },
  {
    finding: /^fogStack\.terrains: .* (\d+), but the board has (.*)/,
    say: (_, total, hexes) => `The map has ${hexes}, and the fog stack has ${total}.`,
    remedy: FIT,
    concerns: 'fog',
  },
  {
    finding: /^fogStack\.tokens: too few, with (\d+) tokens? for (\d+)/,
    say: (_, has, needs) => `The fog has too few numbers: it needs ${needs}, and has ${has}.`,
    remedy: FIT,
    concerns: 'fog',
  },
  {
    finding: /^fogStack: it is missing/,
    say: () => 'There is nothing under the fog.',
    remedy: FIT,
    concerns: 'fog',
  },
  {
    finding: /tokens with 6 or 8/,
    say: () => 'There are too many 6s and 8s for a shuffle to keep them apart.',
    remedy: DEAL,
  },
  {
    finding: /^targetScore: .* pass (\d+)/,
    say: (_, most) => `Nobody can pass ${most} points here. Lower the target, or paint more land.`,
  },
  {
    finding: /^rules\.gifts: only a ship/,
    say: () => 'Only a ship can take a gift, and this map has no ships.',
    remedy: SHIPS,
  },
  {
    finding: /^generate: .* need ships/,
    say: () => 'A map that is drawn anew for each game needs ships.',
    remedy: SHIPS,
  },
  { finding: /^robber: .* closed land/, say: () => 'The robber cannot start on closed land.' },
  {
    finding: /^generate: .* cannot name/,
    say: () => 'A map that is drawn anew for each game can have no areas, regions or gifts.',
    remedy: { label: 'Keep my map', change: { set: 'generate', to: undefined } },
  },
  {
    finding: /pinned and closed hexes take/,
    say: () => 'A map with pinned or closed hexes cannot be always shuffled.',
    remedy: { label: 'Offer it as drawn', change: { set: 'alwaysShuffled', to: false } },
  },
];

const NAMED_HEX = /hex \((-?\d+),(-?\d+)\)/g;

function findingsOn(scenario: Scenario): string[] {
  const { error } = scenarioSchema.safeParse(scenario);
  const draft = draftOf(scenario);
  return [
    ...(error ? describeIssues(error) : []),
    ...(draft ? findMistakes(draft) : []),
    ...whyUnplayable(scenario),
  ];
}

/** The places that a part of a scenario stands for: a cell, a thing on a hex, or a list of cells. */
function placesIn(grid: string, part: unknown): MapPlace[] {
  const { hex = part, edge, hexes } = Object(part);
  const cell = cellSchema.safeParse(hex).data;
  const id = cell && geometryOf(grid).hexAt(cell)?.id;
  if (cell && id !== undefined) {
    const side = DIRECTIONS.find((way) => way === edge);
    return [side ? { site: 'edge', id: edgeOf(grid, cell, side) } : { site: 'hex', id }];
  }
  return Array.isArray(hexes) ? hexes.flatMap((each) => placesIn(grid, each)) : [];
}

/** A finding begins with a path, such as `harbours[2]`. */
function placesOf(scenario: Scenario, finding: string): MapPlace[] {
  const keys = finding.slice(0, finding.indexOf(':')).match(/\w+/g) ?? [];
  const part = keys.reduce<unknown>((parent, key) => Object(parent)[key], scenario);
  const places = placesIn(scenario.grid, part);
  const named = [...finding.matchAll(NAMED_HEX)].map(([, q, r]) => [Number(q), Number(r)]);
  return places.length > 0 ? places : placesIn(scenario.grid, { hexes: named });
}

/** For a finding that has no wording of its own. */
function plainly(finding: string): string {
  const cause = finding.slice(finding.indexOf(':') + 1).trim();
  return `${capitalised(cause.replace(NAMED_HEX, 'the marked hex'))}.`;
}

function problemsIn(scenario: Scenario): MapProblem[] {
  let findings = findingsOn(scenario);
  const problems: MapProblem[] = [];
  for (const { finding: pattern, say, remedy, hides, concerns } of WORDINGS) {
    const matches = findings.flatMap((finding) => {
      const match = pattern.exec(finding);
      return match ? [{ finding, groups: match.slice(1) }] : [];
    });
    // Findings with the same groups are one problem in several places.
    for (const key of new Set(matches.map(({ groups }) => String(groups)))) {
      const alike = matches.filter(({ groups }) => String(groups) === key);
      const places = concerns
        ? placesIn(scenario.grid, { hexes: Object(scenario)[concerns] })
        : alike.flatMap(({ finding }) => placesOf(scenario, finding));
      problems.push({ text: say(alike.length, ...(alike[0]?.groups ?? [])), places, remedy });
    }
    if (matches.length > 0) {
      findings = findings.filter((finding) => !pattern.test(finding) && !hides?.test(finding));
    }
  }
  const others = findings.map((finding) => ({
    text: plainly(finding),
    places: placesOf(scenario, finding),
  }));
  return [...problems, ...others];
}

/** Why a drawing cannot be played yet. With none, its scenario is one that the loader accepts. */
export function problemsOf(drawing: Drawing): MapProblem[] {
  // Land that only shows a deal is still where a problem is best pointed out.
  const shown = problemsIn(scenarioOf({ ...drawing, isAlwaysShuffled: false }));
  return shown.length === 0 && drawing.isAlwaysShuffled ? problemsIn(scenarioOf(drawing)) : shown;
}
