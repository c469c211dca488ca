// Loaded into a server by `rooms.bench.ts`, which asks it what the process has used.
let collecting = 0;

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

process.on('disconnect', () => process.exit());
process.on('message', () => {
  const before = processorTime();
  globalThis.gc?.();
  collecting += processorTime() - before;
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send?.({
    memory: heapUsed + external,
    resident: rss,
    processorTime: processorTime() - collecting,
  });
});
