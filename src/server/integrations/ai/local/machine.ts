import { readFileSync } from 'node:fs';
import { availableParallelism, freemem, totalmem } from 'node:os';
import { GB } from '../../../../domain/site/ai-providers.ts';

// What Chapisha itself and its database keep.
const SERVER_BYTES = 0.7 * GB;

const containerLimit = () => process.constrainedMemory() || Infinity;

/** A container's limits, which `node:os` does not see. Empty where there are none. */
function readLimit(file: string): string {
  try {
    return readFileSync(`/sys/fs/cgroup/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The most memory that a model could ever have on this machine. */
export const memoryForModels = () => Math.max(0, Math.min(totalmem(), containerLimit()) - SERVER_BYTES);

/** The memory that a model could take now without pushing anything else out. */
export function spareMemory(): number {
  // macOS counts its file cache as used, so its free memory is always near nothing.
  const onMachine = process.platform === 'darwin' ? totalmem() * 0.7 : freemem();
  const held = /^(?:anon|total_rss) (\d+)/m.exec(readLimit('memory.stat') || readLimit('memory/memory.stat'));
  const used = held ? Number(held[1]) : process.memoryUsage.rss();
  return Math.max(0, Math.min(onMachine, containerLimit() - used));
}

/** More threads than a container's share of cores would only wait for each other. */
export function usableCores(): number {
  const [quota, period] = readLimit('cpu.max').split(' ').map(Number);
  return Math.min(availableParallelism(), quota && period ? Math.ceil(quota / period) : Infinity);
}
