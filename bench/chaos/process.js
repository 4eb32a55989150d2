// Runs `serve`, `worker` or `sandbox` of the built product as its own entry point does, but on the run's clock.
import { sharedClock } from './clock.js';

const built = (path) => import(new URL(`../../dist/${path}.js`, import.meta.url).href);
const [{ readConfig }, { createLog }] = await Promise.all(
  ['config', 'log'].map((name) => built(`server/infra/${name}`)),
);

const [command, flag] = process.argv.slice(2);
const config = readConfig(process.env);
const clock = sharedClock(config.DATA_DIR);

// A call that hangs must time out at the clock's pace. The files are small, so an upload gets no longer.
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (milliseconds) => timeout(Math.ceil(Math.min(milliseconds, 30_000) / clock.speed()));

const ENTRY_POINTS = { serve: 'serve', worker: 'work', sandbox: 'serveSandbox' };
const { greeting } = await (
  await built(`cli/${command}`)
)[ENTRY_POINTS[command]](
  { config, clock: () => clock.now(), log: createLog('error') },
  { worker: flag !== '--no-worker' },
);
console.log(greeting);
