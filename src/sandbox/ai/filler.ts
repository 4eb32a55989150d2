import { sha256 } from '../core/credentials.ts';
import type { JsonSchema } from './chat-request.ts';

const MOST_VALUES = 2000;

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

/** A value that obeys the schema. One that has no end, or asks for too much, is refused. */
export function fillerValue(root: JsonSchema, rootSeed: string): unknown {
  let made = 0;

  function fill(schema: JsonSchema, seed: string): unknown {
    if ((made += 1) > MOST_VALUES) throw new RangeError('The schema asks for too many values.');
    const { properties = {}, items = {}, minItems = 0, maxItems = Infinity } = schema;
    const other = schema.$ref
      ? root.$defs?.[schema.$ref.replace('#/$defs/', '')]
      : (schema.anyOf ?? schema.oneOf)?.[0];
    if (other) return fill(other, seed);
    if (schema.const !== undefined) return schema.const;
    if (schema.enum) return schema.enum[0];

    switch ([schema.type].flat()[0] ?? (schema.properties ? 'object' : schema.items && 'array')) {
      case 'object':
        return Object.fromEntries(
          Object.entries(properties).map(([key, field]) => [key, fill(field, seed + key)]),
        );
      case 'array': {
        const length = Math.min(Math.max(minItems, 1), maxItems, MOST_VALUES);
        return Array.from({ length }, (_, index) => fill(items, `${seed}.${index}`));
      }
      case 'integer':
      case 'number':
        return Math.ceil(schema.minimum ?? Math.min(1, Math.floor(schema.maximum ?? 1)));
      case 'boolean':
        return false;
      case 'null':
        return null;
      default:
        return fillerText(seed)
          .padEnd(schema.minLength ?? 0, '.')
          .slice(0, schema.maxLength);
    }
  }
  return fill(root, rootSeed);
}
