import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { checkText } from '../../../domain/networks/check-post.ts';
import { NETWORKS } from '../../../domain/networks/network.ts';
import { BUILT_PATTERNS } from '../../../domain/writing/patterns.ts';
import { asStatement } from './reading/statement.ts';
import { tidyWords } from './tidy.ts';

const SAMPLE = 'red shoes 1500 we deliver in ruiru tmrw 9am call 0700000000 www.example.com';
/** Node compiles a pattern once for plain text and once for text with emoji, and at once for a long text. */
const LONG_TEXTS = ['\n'.repeat(1000), '😀\n'.repeat(340)];

const STEPS = [
  (text: string) => NETWORKS.map((network) => checkText(network, text)),
  tidyWords,
  (text: string) => asStatement(text, { isOfMoney: true }),
];

async function compile(): Promise<void> {
  for (const built of BUILT_PATTERNS.values())
    for (const text of LONG_TEXTS) {
      text.search(built);
      await yieldToEventLoop();
    }
  for (const step of STEPS)
    for (const text of [SAMPLE, SAMPLE, `${SAMPLE} 😀`]) {
      step(text);
      await yieldToEventLoop();
    }
}

let compiled: Promise<void> | undefined;

/** Compiles the reader's patterns, a step at a time. All in one go, they would hold up every other request. */
export const warmUp = (): Promise<void> => (compiled ??= compile());
