// What a process has used, as Linux reports it.
import { readdirSync, readFileSync } from 'node:fs';

const MILLISECONDS_PER_TICK = 10;

/** Megabytes: `VmRSS` is resident now, and `VmHWM` its peak. */
export function memoryOf(pid: number, field: 'VmRSS' | 'VmHWM'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
}

/** Milliseconds of processor time of a process and its children, living or ended. */
export function cpuOf(pid: number): number {
  const ticks = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => {
      const fields = statOf(name);
      return Number(name) === pid || fields[1] === pid ? fields.slice(11, 15) : [];
    });
  return ticks.reduce((sum, one) => sum + one, 0) * MILLISECONDS_PER_TICK;
}

/** The fields after the program's name, or none if the process has just ended. */
function statOf(pid: string): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ').map(Number);
  } catch {
    return [];
  }
}
