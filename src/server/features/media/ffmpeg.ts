import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Config } from '../../infra/config.ts';

const found = new Map<string, boolean>();

export function hasFfmpeg({ FFMPEG_PATH }: Config): boolean {
  const works =
    found.get(FFMPEG_PATH) ?? spawnSync(FFMPEG_PATH, ['-version'], { timeout: 10_000 }).status === 0;
  found.set(FFMPEG_PATH, works);
  return works;
}

const LAST_WORDS = 500;
// A user's file could be a playlist that names other files or addresses.
const PLAIN_VIDEO_ONLY = ['-protocol_whitelist', 'file', '-format_whitelist', 'mov,matroska'];

/** Runs ffmpeg on one local MP4, MOV or WebM file. Gives nothing when it succeeds. */
export async function runFfmpeg(
  { FFMPEG_PATH }: Config,
  input: string,
  output: string[],
  timeLimit: number,
): Promise<{ timedOut: boolean; said: string } | undefined> {
  const child = spawn(FFMPEG_PATH, ['-nostdin', '-v', 'error', ...PLAIN_VIDEO_ONLY, '-i', input, ...output], {
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: timeLimit,
    killSignal: 'SIGKILL',
  });
  let said = '';
  child.stderr.on('data', (chunk: Buffer) => (said = `${said}${chunk.toString()}`.slice(-LAST_WORDS)));
  const stop = () => child.kill('SIGKILL');
  process.once('exit', stop);
  try {
    await once(child, 'close');
    return child.exitCode === 0 ? undefined : { timedOut: child.killed, said };
  } finally {
    process.off('exit', stop);
  }
}
