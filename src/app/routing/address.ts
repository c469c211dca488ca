// Four hash routes need little of a router, and one would be a tenth of the lightest game's weight.
import { createSignal, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';

export interface Address {
  /** The parts between the slashes after the `#`. Home has none. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function readAddress(): Address {
  const [path = '', ...query] = location.hash.slice(1).split('?');
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query.join('?')) };
}

export function createAddress(): Accessor<Address> {
  const [address, setAddress] = createSignal(readAddress());
  const update = (): Address => setAddress(readAddress());
  addEventListener('hashchange', update);
  onCleanup(() => removeEventListener('hashchange', update));
  return address;
}

/** Goes to a route in place of this one, so that Back skips it. */
export function replaceAddress(route: string): void {
  location.replace(`#/${route}`);
}
