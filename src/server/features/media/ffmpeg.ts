import { spawnSync } from 'node:child_process';
import type { Config } from '../../infra/config.ts';

const found = new Map<string, boolean>();

export function hasFfmpeg({ FFMPEG_PATH }: Config): boolean {
  const works =
    found.get(FFMPEG_PATH) ?? spawnSync(FFMPEG_PATH, ['-version'], { timeout: 10_000 }).status === 0;
  found.set(FFMPEG_PATH, works);
  return works;
}
