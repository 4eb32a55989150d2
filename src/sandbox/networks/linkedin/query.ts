import type { Call } from './call.ts';
import { illegalArgument } from './errors.ts';

const LARGEST_PAGE = 100;

/** Rest.li reads brackets, commas and colons before it decodes, so the query is read as it was sent. */
export function rawParameter({ reply }: Call, name: string): string | undefined {
  const pairs = reply.request.url.split('?')[1]?.split('&') ?? [];
  return pairs.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

export function parameter(call: Call, name: string): string {
  return decodeValue(name, rawParameter(call, name));
}

export function listParameter(call: Call, name: string): string[] {
  const raw = rawParameter(call, name);
  if (raw === undefined) return [];
  const items = /^List\((.+)\)$/.exec(raw)?.[1] ?? '';
  return items.split(',').map((item) => decodeValue(name, item));
}

export function requireParameter(call: Call, name: string, value: string): void {
  if (parameter(call, name) !== value) throw illegalArgument(`Parameter '${name}' must be ${value}`);
}

export function decodeValue(name: string, raw: string | undefined): string {
  if (!raw || !/^(?:[^:(),%]|%[0-7][\da-f])+$/i.test(raw)) {
    throw illegalArgument(`Parameter '${name}' is missing, or is not encoded as Rest.li 2.0 requires`);
  }
  return decodeURIComponent(raw);
}

export function paged<Item>(call: Call, items: Item[], view: (item: Item) => object) {
  const start = Number(rawParameter(call, 'start') ?? 0);
  const count = Number(rawParameter(call, 'count') ?? 10);
  if (![start, count].every((number) => Number.isInteger(number) && number >= 0) || count > LARGEST_PAGE) {
    throw illegalArgument(`start and count must be whole numbers, and count at most ${LARGEST_PAGE}`);
  }
  return {
    paging: { start, count, total: items.length, links: [] },
    elements: items.slice(start, start + count).map(view),
  };
}
