import { z } from 'zod';
import type { PostFigures } from '../metrics.ts';
import { hasRemedy } from '../outcome.ts';
import type { Graph } from './graph.ts';

export const figure = z.int().nullable().catch(null);
export const followerCount = z.object({ followers_count: figure });

const insights = z.object({
  data: z.array(z.object({ name: z.string(), values: z.array(z.object({ value: figure })).default([]) })),
});

type Found = Record<string, number | null>;

/** One bad name fails a whole Graph call, so after a refusal each is asked for alone. Undefined if all are refused. */
export async function readEach(
  names: string[],
  read: (list: string) => Promise<Found>,
): Promise<Found | undefined> {
  try {
    return await read(names.join(','));
  } catch (error) {
    if (!hasRemedy(error, 'rejected')) throw error;
  }
  let found: Found | undefined;
  for (const name of names.length > 1 ? names : []) {
    const one = await readEach([name], read);
    if (one) found = { ...found, ...withoutNulls(one) };
  }
  return found;
}

export async function getInsights(graph: Graph, token: string, id: string, metric: string): Promise<Found> {
  const { data } = await graph.get(token, `${id}/insights`, { metric, period: 'lifetime' }, insights);
  return Object.fromEntries(data.map(({ name, values }) => [name, values[0]?.value ?? null]));
}

/** New apps may not ask for several ids in one call. */
export async function readOneByOne(
  ids: string[],
  read: (id: string) => Promise<PostFigures | undefined>,
): Promise<Map<string, PostFigures>> {
  const found = new Map<string, PostFigures>();
  for (const id of ids) {
    const figures = await read(id);
    if (figures) found.set(id, figures);
  }
  return found;
}

function withoutNulls(found: Found): Found {
  return Object.fromEntries(Object.entries(found).filter(([, value]) => value !== null));
}
