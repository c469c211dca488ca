/* A host gives a name in opening a room, and is not asked again on arriving in it. */
const names = new Map<string, string>();

export function expectFounder(code: string, name: string): void {
  names.set(code, name);
}

export function takeFounder(code: string): { name: string; isScreen: boolean } | null {
  const name = names.get(code);
  names.delete(code);
  return name === undefined ? null : { name, isScreen: false };
}
