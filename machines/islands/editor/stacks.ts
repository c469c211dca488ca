import { stayingCells } from '../content/ground';
import { stackOf } from '../content/scenario';
import { takesToken } from '../rules/board/board';
import type { Terrain } from '../rules/vocabulary';
import { changed } from './drawing';
import type { Drawing } from './drawing';
import { fitted, FOG_MIX, inOrder, tally, TOKEN_MIX } from './mixes';
import type { Token } from './mixes';

export interface FogStacks {
  readonly terrains: readonly Terrain[];
  readonly tokens: readonly Token[];
}

export function fogStacksOf({ scenario: { fogStack } }: Drawing): FogStacks {
  return fogStack
    ? { terrains: stackOf(fogStack).terrains, tokens: fogStack.tokens }
    : { terrains: [], tokens: [] };
}

function withFogStacks(drawing: Drawing, { terrains, tokens }: FogStacks): Drawing {
  const isEmpty = terrains.length + tokens.length === 0;
  return changed(drawing, {
    fogStack: isEmpty ? undefined : { terrains: tally(terrains), tokens: inOrder(tokens) },
  });
}

/** One terrain for each fog hex, and one token for each terrain that takes one. */
export function fitStacksToFog(drawing: Drawing): Drawing {
  const stacks = fogStacksOf(drawing);
  const terrains = fitted(stacks.terrains, drawing.scenario.fog.length, FOG_MIX);
  const tokens = fitted(stacks.tokens, terrains.filter(takesToken).length, TOKEN_MIX);
  return withFogStacks(drawing, { terrains, tokens });
}

function withCount<Kind>(items: readonly Kind[], kind: Kind, count: number): Kind[] {
  return [...items.filter((item) => item !== kind), ...Array<Kind>(count).fill(kind)];
}

/** The stacks are then the user's own, and no longer follow the fog. */
export function setFogCount(drawing: Drawing, kind: Terrain | Token, count: number): Drawing {
  const { terrains, tokens } = fogStacksOf(drawing);
  return withFogStacks(
    { ...drawing, doStacksFollowFog: false },
    typeof kind === 'number'
      ? { terrains, tokens: withCount(tokens, kind, count) }
      : { terrains: withCount(terrains, kind, count), tokens },
  );
}

/** What a shuffle deals is what is drawn. A fixed board says that without a stack. */
export function fitLandStack(drawing: Drawing): Drawing {
  const { land, landStack, pinned, rules } = drawing.scenario;
  if (!landStack && !drawing.isAlwaysShuffled) {
    return drawing;
  }
  const staying = stayingCells(pinned, rules);
  const loose = land.filter(({ hex }) => !staying.includes(String(hex)));
  return changed(drawing, {
    landStack: {
      terrains: tally(loose.map(({ terrain }) => terrain)),
      tokens: inOrder(loose.flatMap(({ number }) => number ?? [])),
    },
  });
}
