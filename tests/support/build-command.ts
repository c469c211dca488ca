import { createBuilder } from 'vite';

/** Bundles the command once for the whole run: from its source, each call takes a second to start. */
export default async function buildCommand() {
  const builder = await createBuilder({ logLevel: 'warn' });
  await builder.build(builder.environments.cli);
}
