import { listText } from '../../../machines/kit';

/** The default seat is called "You", and sentences have to bend around that. */
export const isYou = (name: string): boolean => name === 'You';

export const asObject = (name: string): string => (isYou(name) ? 'you' : name);

/** "Maple won" and "Lions won": only the past tense suits every name. Several "share". */
export function sayWinners(names: readonly string[], prize: string): string {
  const [first = '', ...others] = names;
  if (others.length > 0) {
    return `${listText([first, ...others.map(asObject)])} share ${prize}!`;
  }
  return `${first} won ${prize}!`;
}
