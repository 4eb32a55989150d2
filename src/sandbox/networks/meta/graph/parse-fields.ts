import { graphError, invalidParameter } from './errors.ts';

/** One entry of a `fields` list, such as `comments.limit(2){id,message}`. */
export type Field = { name: string; modifiers: Record<string, string>; nested?: string };

const FIELD = /^(\w+)((?:\.\w+\([^()]*\))*)(?:\{(.+)\})?$/s;

export function parseFields(list: string): Field[] {
  const fields = splitOutsideBrackets(list).map(parseField);
  const seen = new Set<string>();
  for (const { name } of fields) {
    if (seen.has(name)) throw graphError(2500, `Syntax error "Field ${name} specified more than once."`);
    seen.add(name);
  }
  return fields;
}

function splitOutsideBrackets(list: string): string[] {
  const entries: string[] = [];
  let entry = '';
  let depth = 0;
  for (const character of list) {
    if ('({'.includes(character)) depth += 1;
    if (')}'.includes(character)) depth -= 1;
    if (character === ',' && depth === 0) {
      entries.push(entry);
      entry = '';
    } else {
      entry += character;
    }
  }
  return [...entries, entry];
}

function parseField(text: string): Field {
  const [, name, chain = '', nested] = FIELD.exec(text.trim()) ?? [];
  if (!name) throw graphError(2500, `Syntax error in the fields at "${text}"`);
  const modifiers: Record<string, string> = {};
  for (const [, modifier = '', value = ''] of chain.matchAll(/\.(\w+)\(([^()]*)\)/g))
    modifiers[modifier] = value;
  if ('as' in modifiers) throw invalidParameter('Field aliases are not available to this app');
  return { name, modifiers, nested: nested ?? modifiers.fields };
}
