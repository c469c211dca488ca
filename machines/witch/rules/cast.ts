import type { Random } from '../../kit';
import type { Character, GroupRule } from '../content/theme';

const MAX_DECOYS = 2;

/** A character in no group is a group of one. */
function groupsOf(characters: readonly Character[]): Character[][] {
  const groups = new Map<string | Character, Character[]>();
  for (const character of characters) {
    const key = character.group ?? character;
    groups.set(key, [...(groups.get(key) ?? []), character]);
  }
  return [...groups.values()];
}

/** The first of every group, then the second of every group, and so on. */
function inRounds(groups: readonly Character[][]): Character[] {
  return groups
    .flatMap((group) => group.map((character, round) => ({ character, round })))
    .sort((one, other) => one.round - other.round)
    .map(({ character }) => character);
}

/** Two tiles with the same words must be twins, so pairs that share a side are never dealt together. */
export function withoutClashes<Pair extends Pick<Character, 'name' | 'match'>>(
  pairs: readonly Pair[],
): Pair[] {
  const taken = new Set<string>();
  return pairs.filter(({ name, match = name }) => {
    const isFree = !taken.has(name) && !taken.has(match);
    if (isFree) {
      taken.add(name).add(match);
    }
    return isFree;
  });
}

export function drawCharacters(
  characters: readonly Character[],
  count: number,
  rule: GroupRule,
  random: Random,
): Character[] {
  const groups = random.shuffle(groupsOf(characters)).map((group) => random.shuffle(group));
  const queue = rule === 'together' ? groups.flat() : inRounds(groups);
  // Shuffled again, so that a pair's number says nothing about its group.
  return random.shuffle(withoutClashes(queue).slice(0, count));
}

/** Names for the list that are not on the board. Group-mates come first, as the most tempting. */
export function drawDecoys(
  characters: readonly Character[],
  dealt: readonly Character[],
  random: Random,
): Character[] {
  const rest = random.shuffle(characters.filter((character) => !dealt.includes(character)));
  const isGroupMate = ({ group }: Character): boolean =>
    group !== null && dealt.some((character) => character.group === group);
  const strangers = rest.filter((character) => !isGroupMate(character));
  return [...rest.filter(isGroupMate), ...strangers].slice(0, MAX_DECOYS);
}
