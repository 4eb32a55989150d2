// What a process has used, as Linux reports it.
import { readdirSync, readFileSync } from 'node:fs';

const MILLISECONDS_PER_TICK = 10;
const SAMPLE_MS = 10;

/** Megabytes: `VmRSS` is resident now, and `VmHWM` its peak. */
export function memoryOf(pid: number, field: 'VmRSS' | 'VmHWM' | 'RssFile'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
}

/**
 * Watches the memory of a process and its children, and gives a function that ends the watch with the peak.
 * A child counts with its own peak so far, less the program files that it shares with its parent.
 */
export function watchMemory(pid: number): () => number {
  let peak = 0;
  const timer = setInterval(() => {
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    peak = Math.max(
      peak,
      children.reduce((sum, child) => sum + ownPeakOf(Number(child)), memoryOf(pid, 'VmRSS')),
    );
  }, SAMPLE_MS).unref();
  return () => {
    clearInterval(timer);
    return Math.max(peak, memoryOf(pid, 'VmHWM'));
  };
}

/** Nothing for a process that has just ended, or that is still a copy of its parent. */
function ownPeakOf(pid: number): number {
  try {
    if (readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('cli/main.js')) return 0;
    return memoryOf(pid, 'VmHWM') - memoryOf(pid, 'RssFile') || 0;
  } catch {
    return 0;
  }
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
