import { networkFrom } from './network';
import type { Network } from './network';
import stored from './weights.json' with { type: 'json' };

let network: Network | undefined;

/** The network that `npm run train` wrote. */
export const trainedNetwork = (): Network => (network ??= networkFrom(stored));
