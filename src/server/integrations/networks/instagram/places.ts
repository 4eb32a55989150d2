import { z } from 'zod';
import type { Account } from '../account.ts';
import { graphApi, type MetaApp } from '../meta/graph.ts';
import { pageIdOf } from '../meta/inbox-graph.ts';
import { hasRemedy, unlessRefused } from '../outcome.ts';
import type { FoundPlaces } from '../publisher.ts';
import { withEitherToken } from './containers.ts';

const fields = 'id,name,location';
const PAGE_ID = /^\d{8,25}$/;

const part = z.string().optional();
const page = z.object({
  id: z.string(),
  name: z.string(),
  location: z.object({ street: part, city: part, country: part }).optional(),
});

/** The Pages with this name or id, or the account's own for an empty search. Only a Page that has a location can be a place. */
export async function findPlaces(app: MetaApp, account: Account, search: string): Promise<FoundPlaces> {
  const graph = graphApi(app, 'Instagram');
  const readPage = (id: string) => graph.get(account.credentials.accessToken, id, { fields }, page);
  if (search === '')
    return { places: toPlaces([await readPage(await pageIdOf(graph, account))]), searchRefused: false };
  if (PAGE_ID.test(search)) {
    // Our app may not read another's Page, but Instagram can still take it as a place.
    const unread = { id: search, name: `Page ${search}`, location: {} };
    return {
      places: toPlaces([(await readPage(search).catch(unlessRefused)) ?? unread]),
      searchRefused: false,
    };
  }
  try {
    const query = { q: search, fields, limit: '25' };
    const { items } = await withEitherToken(account, (token) =>
      graph.page(token, 'pages/search', query, page),
    );
    return { places: toPlaces(items), searchRefused: false };
  } catch (error) {
    // Searching Pages takes a review of its own, which our app may not have passed.
    if (!hasRemedy(error, 'rejected')) throw error;
    return { places: [], searchRefused: true };
  }
}

function toPlaces(pages: z.infer<typeof page>[]): FoundPlaces['places'] {
  return pages.flatMap(({ id, name, location }) => {
    if (!location) return [];
    return {
      page: id,
      name,
      address: [location.street, location.city, location.country].filter(Boolean).join(', '),
    };
  });
}
