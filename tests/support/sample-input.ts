import { randomUUID } from 'node:crypto';
import { z } from 'zod';

export type Path = string[];

/** Fills any route's path. */
export const MADE_UP_IDS = new Proxy({}, { get: () => randomUUID() });

// Gallery files are named by id or by URL, so their schema cannot say that they are ids.
const ID_NAME = /^(id|media|selectedMedia)$|Ids?$/;

/** The JSON Schema of what a route is sent. */
export function inputSchema({ params, query, body }: any): any {
  const parts = Object.entries({ params, query, body }).filter(([, schema]) => schema);
  return z.toJSONSchema(z.object(Object.fromEntries(parts)), { io: 'input', unrepresentable: 'any' });
}

/** Every place in a schema that takes an id. */
export function idPaths(schema: any, path: Path = []): Path[] {
  const inner = schema.anyOf ?? schema.oneOf ?? (schema.items && [schema.items]);
  if (inner)
    return [
      ...new Map(inner.flatMap((one) => idPaths(one, path)).map((found) => [found.join(), found])).values(),
    ] as Path[];
  if (schema.properties)
    return Object.entries(schema.properties).flatMap(([name, one]) => idPaths(one, [...path, name]));
  return schema.format === 'uuid' || (schema.type === 'string' && ID_NAME.test(path.at(-1))) ? [path] : [];
}

interface Wanted {
  /** Where `id` goes; other ids that are required get `otherId`. */
  path: Path | undefined;
  id: string;
  otherId: string;
  /** Values by field name, used wherever such a field is. */
  known: Record<string, unknown>;
}

/** The least input that a schema accepts with an id at the wanted place. */
export function sampleInput(schema: any, wanted: Wanted): any {
  const options = schema.anyOf ?? schema.oneOf;
  if (options)
    return sampleInput(
      options.find((one) => one.type !== 'null' && one.const !== ''),
      wanted,
    );
  if (schema.type === 'array')
    return Array.from({ length: schema.minItems || 1 }, () => sampleInput(schema.items, wanted));
  if (schema.type === 'object') return sampleObject(schema, wanted);
  if (wanted.path) return wanted.id;
  if (schema.format === 'uuid') return wanted.otherId;
  if (schema.type === 'boolean') return schema.const ?? true;
  if (schema.type === 'number' || schema.type === 'integer') return Math.max(schema.minimum ?? 1, 1);
  return schema.const ?? schema.enum?.[0] ?? 'sample'.padEnd(schema.minLength ?? 0, 'x');
}

function sampleObject({ properties = {}, required = [] }: any, wanted: Wanted) {
  const fields = Object.entries(properties).flatMap(([name, schema]) => {
    if (wanted.path?.[0] === name)
      return [[name, sampleInput(schema, { ...wanted, path: wanted.path.slice(1) })]];
    if (name in wanted.known) return [[name, wanted.known[name]]];
    return required.includes(name) ? [[name, sampleInput(schema, { ...wanted, path: undefined })]] : [];
  });
  return Object.fromEntries(fields);
}
