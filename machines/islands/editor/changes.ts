/* All that is set by a field or a button, and not painted. */
import { createRandom } from '../../kit';
import type { Scenario } from '../content/scenario';
import { isLargeGame } from '../rules/cards';
import type { Terrain } from '../rules/vocabulary';
import { withArea, withRegions } from './areas';
import type { Area } from './areas';
import { dealHarbours } from './deal-harbours';
import { dealNumbers, fillNumbers } from './deal-numbers';
import { changed, idFor, withRules } from './drawing';
import type { Drawing } from './drawing';
import { setGrid } from './ground';
import type { Token } from './mixes';
import { fitStacksToFog, setFogCount } from './stacks';
import { clearInland, tidied } from './tidy';

export type Change =
  | { readonly set: 'name'; readonly to: string }
  | { readonly set: 'grid'; readonly to: string }
  | { readonly set: 'players' | 'minPlayers' | 'targetScore' | 'bonus'; readonly to: number }
  | { readonly set: 'ships' | 'reward' | 'pairedTurns'; readonly to: boolean }
  | { readonly set: 'alwaysShuffled' | 'stacksFollowFog'; readonly to: boolean }
  | { readonly set: 'generate'; readonly to: Scenario['generate'] }
  | { readonly set: 'fogCount'; readonly of: Terrain | Token; readonly to: number }
  | { readonly set: 'numbers' | 'missingNumbers' | 'harbours' | 'fittedStacks' | 'noneInland' }
  | { readonly set: 'cleared'; readonly of: Area | 'regions' | 'gifts' };

const LONGEST_NAME = 80;

/** Paired turns come with the fifth seat and go with it. The user may then say otherwise. */
function setPlayers(drawing: Drawing, players: number): Drawing {
  const { minPlayers, players: before } = drawing.scenario;
  const seated = changed(drawing, {
    players,
    minPlayers: minPlayers !== undefined && minPlayers < players ? minPlayers : undefined,
  });
  const isLarge = isLargeGame(players);
  return isLarge === isLargeGame(before)
    ? seated
    : withRules(seated, { pairedTurns: isLarge ? {} : undefined });
}

function cleared(drawing: Drawing, what: Area | 'regions' | 'gifts'): Drawing {
  if (what === 'gifts') {
    return withRules(drawing, { gifts: undefined });
  }
  return what === 'regions' ? withRegions(drawing, []) : withArea(drawing, what, []);
}

function make(drawing: Drawing, change: Change, seed: number): Drawing {
  const { players, reveal, rules } = drawing.scenario;
  switch (change.set) {
    case 'name': {
      const name = change.to.replace(/\p{Cc}/gu, ' ').slice(0, LONGEST_NAME);
      return changed(drawing, { name, id: idFor(name) });
    }
    case 'grid':
      return setGrid(drawing, change.to);
    case 'players':
      return setPlayers(drawing, change.to);
    case 'minPlayers':
      return changed(drawing, { minPlayers: change.to < players ? change.to : undefined });
    case 'targetScore':
      return changed(drawing, { targetScore: change.to });
    case 'bonus': {
      const regionBonus = { ...rules?.regionBonus, points: change.to };
      return withRules(drawing, { regionBonus: change.to > 0 ? regionBonus : undefined });
    }
    case 'ships':
      return changed(drawing, { ships: change.to });
    case 'reward':
      return changed(drawing, { reveal: { ...reveal, reward: change.to ? 'one-card' : 'none' } });
    case 'pairedTurns':
      return withRules(drawing, { pairedTurns: change.to ? {} : undefined });
    case 'alwaysShuffled':
      return { ...drawing, isAlwaysShuffled: change.to };
    case 'stacksFollowFog':
      return { ...drawing, doStacksFollowFog: change.to };
    case 'generate':
      return changed(drawing, { generate: change.to });
    case 'fogCount':
      return setFogCount(drawing, change.of, change.to);
    case 'fittedStacks':
      return fitStacksToFog(drawing);
    case 'numbers':
      return dealNumbers(drawing, createRandom(seed));
    case 'missingNumbers':
      return fillNumbers(drawing, createRandom(seed));
    case 'noneInland':
      return clearInland(drawing);
    case 'harbours':
      return dealHarbours(drawing, createRandom(seed));
    case 'cleared':
      return cleared(drawing, change.of);
  }
}

export function applyChange(drawing: Drawing, change: Change, seed: number): Drawing {
  return tidied(drawing, make(drawing, change, seed));
}
