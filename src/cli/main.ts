#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { systemClock } from '../server/infra/clock.ts';
import { readConfig } from '../server/infra/config.ts';
import { isDiskFull } from '../server/infra/disk.ts';
import { codeOf, rootMessage, SetupError } from '../server/infra/errors.ts';
import { createLog } from '../server/infra/log.ts';
import { packageVersion } from '../server/infra/paths.ts';
import type { Stop } from '../server/infra/repeat.ts';
import { demoSettings } from './demo/settings.ts';
import type { CommandContext } from './open-services.ts';

const HELP = `Usage: chapisha [command]

  serve      The web app and the worker (the default)
             --no-worker  leaves publishing to separate workers
  worker     The worker alone; needs DATABASE_URL
  sandbox    The simulated services alone
  demo       A fictional business with two months of posts, in ./chapisha-demo-data
  admin      grant <username>, revoke <username> or list: who may use the console at /admin
  doctor     Checks the install and each configured service, and names the fixes
             --post  publishes a test post to a real account, reads it back and deletes it
  backup     [file]: all rows and media in one zip, also while the server runs
  restore    <file>: fills an empty install from a backup, with publishing paused
  resume     Starts publishing again after a restore

  --help, --version

Settings come from the environment or from .env; docs/configuration.md lists them.`;

const OPTIONS = {
  'no-worker': { type: 'boolean' },
  post: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];
type Command = (context: CommandContext, flags: Flags) => Promise<{ greeting: string; stop: Stop }>;

// Each loads only its own code, so that a worker carries no web server.
const COMMANDS = new Map<string, Command>([
  [
    'serve',
    async (context, flags) => (await import('./serve.ts')).serve(context, { worker: !flags['no-worker'] }),
  ],
  ['worker', async (context) => (await import('./worker.ts')).work(context)],
  ['sandbox', async (context) => (await import('./sandbox.ts')).serveSandbox(context)],
  ['demo', async (context) => (await import('./demo.ts')).serveDemo(context)],
]);

/** Commands that end by themselves, and give what to print. */
const TASKS = new Map<string, () => Promise<(context: CommandContext, words: string[]) => Promise<string>>>([
  ['admin', async () => (await import('./admin.ts')).admin],
  ['doctor', async () => (await import('./doctor.ts')).doctor],
  [
    'doctor --post',
    async () => (context) => import('./doctor-post.ts').then(({ doctorPost }) => doctorPost(context)),
  ],
  ['backup', async () => (await import('./backup.ts')).backup],
  ['restore', async () => (await import('./restore.ts')).restore],
  ['resume', async () => (await import('./restore.ts')).resume],
]);

async function main(): Promise<void> {
  const { values: flags, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (flags.help) return console.log(HELP);
  if (flags.version) return console.log(packageVersion());
  const [first = '', ...words] = positionals;
  if (flags.post && first !== 'doctor') throw new SetupError('--post goes only with doctor.');
  const task = await TASKS.get(flags.post ? 'doctor --post' : first)?.();
  if (task) return console.log(await task(surroundingsOf(installSettings()), words));

  const name = positionals.join(' ') || 'serve';
  const command = COMMANDS.get(name);
  if (!command) throw new SetupError(`"${name}" is not a command.\n\n${HELP}`);

  const settings = name === 'demo' ? demoSettings(process.env) : installSettings();
  const { greeting, stop } = await command(surroundingsOf(settings), flags);
  stopOnSignal(stop);
  console.log(greeting);
}

function surroundingsOf(settings: NodeJS.ProcessEnv): CommandContext {
  const config = readConfig(settings);
  // V8 would let its heap grow fourfold between collections. The embedded database leaves no room for that.
  if (!config.DATABASE_URL) setFlagsFromString('--heap-growing-percent=40');
  return { config, clock: systemClock, log: createLog(config.LOG_LEVEL) };
}

function installSettings() {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return process.env;
}

function stopOnSignal(stop: Stop): void {
  let stopping: Promise<void> | undefined;
  // A terminal and npm both pass Ctrl+C on, so a second signal must not force an exit.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      stopping ??= stop().then(() => process.exit(0), exitWith);
    });
  }
}

function exitWith(error: unknown): never {
  const isExpected = error instanceof SetupError || codeOf(error)?.startsWith('ERR_PARSE_ARGS');
  if (isDiskFull(error))
    console.error(
      `${rootMessage(error)}\nThe disk is full. What was saved is kept: free some space and try again.`,
    );
  else console.error(isExpected ? rootMessage(error) : error);
  process.exit(1);
}

process.on('uncaughtException', exitWith);
await main().catch(exitWith);
