// Loaded before a measured server's own code. It answers the benchmark's questions about the process.
import { Session } from 'node:inspector/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { getHeapCodeStatistics } from 'node:v8';

let session;

function inspect(method, parameters) {
  if (!session) {
    session = new Session();
    session.connect();
  }
  return session.post(method, parameters);
}

const answers = {
  /** Of all its threads, in the kernel too. */
  cpuMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  async memory() {
    // Buffers are freed some time after the collection that finds them dead.
    for (let pass = 0; pass < 3; pass++) {
      globalThis.gc();
      await nextTurn();
    }
    const { heapUsed, external, rss } = process.memoryUsage();
    const { code_and_metadata_size: compiled, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();
    return { held: heapUsed + external, code: compiled + bytecode, resident: rss };
  },
  async startProfile() {
    await inspect('Profiler.enable');
    await inspect('Profiler.setSamplingInterval', { interval: 200 });
    await inspect('Profiler.start');
  },
  async profile() {
    return (await inspect('Profiler.stop')).profile;
  },
  /** Counting calls slows the process for good. */
  async startCounting() {
    await inspect('Profiler.enable');
    await inspect('Profiler.startPreciseCoverage', { callCount: true });
  },
  /** Since it was last asked. */
  async calls(name) {
    const { result } = await inspect('Profiler.takePreciseCoverage');
    const named = result.flatMap(({ functions }) => functions).filter(({ functionName }) => functionName === name);
    return named.reduce((sum, { ranges }) => sum + ranges[0].count, 0);
  },
};

// Colyseus would take the channel for a process manager's, and report to it.
const send = process.send.bind(process);
process.send = undefined;
process.on('message', async ([question, ...details]) => send({ answer: await answers[question](...details) }));
process.on('disconnect', () => process.exit());
