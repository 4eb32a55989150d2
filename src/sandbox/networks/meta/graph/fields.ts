import { entryOf, textOf } from '../../../core/request.ts';
import { isRetired } from '../../../core/settings.ts';
import type { Call } from './call.ts';
import { graphError, invalidParameter } from './errors.ts';
import { parseFields, type Field } from './parse-fields.ts';

/** How each field of a kind of object is read. A field that gives `undefined` is left out. */
export type Fields<Item> = Record<string, (item: Item, call: Call, field: Field) => unknown>;

/** Gives a function that shows an item with the fields which the call asked for. */
export function viewer<Item>(call: Call, fields: Fields<Item>, defaults: string) {
  return viewerOf(call, fields, textOf(call.params, 'fields') || defaults);
}

/** Checks the list at once, so that one bad field fails a call even when it has nothing to show. */
export function viewerOf<Item>(call: Call, fields: Fields<Item>, list: string) {
  const asked = parseFields(list);
  if (!asked.some(({ name }) => name === 'id')) asked.push({ name: 'id', modifiers: {} });
  const readers = asked.map((field) => {
    const read = entryOf(fields, field.name);
    if (!read) throw invalidParameter(`Tried accessing nonexisting field (${field.name})`);
    if (isRetired(call.world, field.name)) throw graphError(12, `(#12) ${field.name} is deprecated`);
    return (item: Item) => [field.name, read(item, call, field)] as const;
  });
  return (item: Item) => Object.fromEntries(readers.map((read) => read(item)));
}
