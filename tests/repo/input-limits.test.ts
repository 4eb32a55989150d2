import { expect, it } from 'vitest';
import { z } from 'zod';
import { ROUTES } from '../../src/contract/index.ts';

const isFixedForm = ({ pattern = '', allOf = [] }) =>
  [pattern, ...allOf.map((one) => one.pattern)].some((one) => /^\^[^*+]*\$$/.test(one));

/** The places in a JSON Schema that take a text, list or map of any length. */
function unlimited(schema, path: string): string[] {
  const isOpen = {
    string: !(schema.maxLength || schema.enum || schema.format || 'const' in schema || isFixedForm(schema)),
    array: !(schema.maxItems || schema.prefixItems),
    object: Boolean(schema.propertyNames && !schema.propertyNames.enum && !schema.maxProperties),
  }[schema.type];
  const inner = [
    ...Object.entries(schema.properties ?? {}).map(([name, one]) => [one, `${path}.${name}`]),
    ...[schema.items, schema.additionalProperties].map((one) => [one, `${path}[]`]),
    ...[...(schema.anyOf ?? []), ...(schema.oneOf ?? []), ...(schema.allOf ?? [])].map((one) => [one, path]),
  ];
  return [...(isOpen ? [path] : []), ...inner.flatMap(([one, at]) => (one ? unlimited(one, at) : []))];
}

it('every text and list that a call takes has a stated limit', () => {
  const open = Object.entries<any>(ROUTES).flatMap(([key, route]) =>
    ['query', 'body']
      .filter((part) => route[part])
      .flatMap((part) =>
        unlimited(z.toJSONSchema(route[part], { io: 'input', unrepresentable: 'any' }), `${key} ${part}`),
      ),
  );
  expect(open).toEqual([]);
});
