#!/usr/bin/env node
// The package's `bin`. The build bundles `main.ts` with all that it needs but esbuild.
await import(new URL('../../dist-cli/main.js', import.meta.url).href);
