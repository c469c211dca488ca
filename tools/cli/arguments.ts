import { InvalidArgumentError } from 'commander';

/** A reader for an option that takes a whole number from `min` to `max`. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max) {
      throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
    }
    return Number(text);
  };
}

/** A reader for an option that takes an http or https address. It ends in a slash. */
export function webAddress(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('It must be an address that begins with http:// or https://.');
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, '/');
}
