import { sha256 } from '../core/credentials.ts';
import type { JsonSchema } from './chat-request.ts';

const WORDS = [
  'morning market basket river lantern garden bridge window pepper meadow harbour kettle orchard valley',
  'ribbon compass blanket pebble thunder saddle copper feather island ladder marble needle paddle quiver',
  'rocket shadow timber velvet walnut yellow anchor button candle dolphin engine forest ginger hammer',
  'jacket kitten lemon mirror napkin ocean pillow rabbit silver tunnel violin wagon zebra almond breeze',
]
  .join(' ')
  .split(' ');

/** Words without meaning, different for each seed and labelled, so that nobody takes them for writing. */
export function fillerText(seed: string): string {
  const words = [...sha256(seed).subarray(0, 12)].map((byte) => WORDS[byte % WORDS.length]);
  return `Simulated answer: ${words.join(' ')}.`;
}

export function fillerValue(schema: JsonSchema, seed: string): unknown {
  const { properties, items } = schema;
  if (schema.enum) return schema.enum[0];
  if (items) return [fillerValue(items, seed)];
  if (!properties) return fillerText(seed);
  return Object.fromEntries(
    Object.entries(properties).map(([key, field]) => [key, fillerValue(field, seed + key)]),
  );
}
