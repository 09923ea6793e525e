// Loaded into a server that is being measured. At a signal it collects its garbage and prints what it uses.
process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  console.log(`gauge ${JSON.stringify({ heap: heapUsed + external, rss, cpu: (user + system) / 1000 })}`);
});
