import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import { MINUTE } from '../../../../../domain/time/durations.ts';
import { spawnThread } from '../../../../infra/spawn-thread.ts';

/** The editor's probabilities, from 0 to 1, for the corrections that a word needs. */
export interface Marks {
  /** That something is missing before the word: the end of a statement, or a punctuation mark. */
  breaks: number;
  comma: number;
  colon: number;
  question: number;
  /** The small words that are likeliest to be missing before it. */
  lacks: { words: string; chance: number };
  capital: number;
  /** That it speaks to the writer, and not to the readers. */
  order: number;
  /** The word, with any obvious typo corrected. */
  spelt: string;
}

/** It learned from requests of up to about 60 words, so a longer one is read in stretches that overlap. */
const STRETCH = 48;
const OVERLAP = 8;
/** A form reads the same brief again whenever another of its fields changes. */
const REMEMBERED = 50;
const IDLE_MS = 2 * MINUTE;

const lately = new Map<string, Marks[]>();
const turns = new PQueue({ concurrency: 1 });
let running: { thread: Worker; ended: AbortSignal } | undefined;
let idle: NodeJS.Timeout | undefined;

/** The marks of each word, where "\n" is a word too. Briefs take turns by the stretch, so a long one holds up no other. */
export async function marksOf(words: string[]): Promise<Marks[]> {
  const marks: Marks[] = [];
  while (marks.length < words.length) {
    const from = Math.max(0, marks.length - OVERLAP);
    const to = from + STRETCH + 2 * OVERLAP;
    const own = await marksOfStretch(words.slice(from, to));
    marks.push(...own.slice(marks.length - from, to < words.length ? -OVERLAP : undefined));
  }
  return marks;
}

async function marksOfStretch(words: string[]): Promise<Marks[]> {
  const key = words.join(' ');
  const marks = lately.get(key) ?? (await turns.add(() => askThread(words)));
  lately.set(key, marks);
  for (const old of [...lately.keys()].slice(0, -REMEMBERED)) lately.delete(old);
  return marks;
}

function start() {
  const thread = spawnThread(new URL('./thread.ts', import.meta.url), undefined);
  const ending = new AbortController();
  thread.on('error', (error) => ending.abort(error)).on('exit', () => ending.abort());
  return { thread, ended: ending.signal };
}

/** The thread ends when idle, to give its memory back. */
async function askThread(words: string[]): Promise<Marks[]> {
  clearTimeout(idle);
  if (!running || running.ended.aborted) running = start();
  const { thread, ended } = running;
  thread.ref();
  thread.postMessage(words);
  const [marks] = (await once(thread, 'message', { signal: ended })) as [Marks[]];
  thread.unref();
  idle = setTimeout(() => {
    running = undefined;
    void thread.terminate();
  }, IDLE_MS).unref();
  return marks;
}
