import type { IncomingHttpHeaders } from 'node:http';
import { eq, inArray, sql } from 'drizzle-orm';
import { isbot } from 'isbot';
import type { Language } from '../../../domain/brand/brand.ts';
import type { Db } from '../../infra/db/database.ts';
import { brandProfiles } from '../brand/tables.ts';
import { products } from '../products/tables.ts';
import type { Services } from '../services.ts';
import { workspaces } from '../workspaces/tables.ts';
import { destinationOf } from './destinations.ts';
import { orderLinks, shops } from './tables.ts';

const MAX_CODES_AT_ONCE = 500;
const PURPOSE_HEADERS = ['sec-purpose', 'purpose', 'x-purpose', 'x-moz'];

interface Visit {
  method: string;
  headers: IncomingHttpHeaders;
}

/** Gives a function that says where a link leads, if anywhere, and counts the tap if a person made it. */
export function linkFollower({ db, taps }: Services) {
  const findLink = linkFinder(db);
  return async (code: string, visit: Visit): Promise<string | undefined> => {
    const link = await findLink(code.toLowerCase());
    const destination = link && destinationOf(link, link, link.language);
    if (destination && isPerson(visit)) taps.count(link.id, link.timeZone);
    return destination;
  };
}

function isPerson({ method, headers }: Visit): boolean {
  const { 'user-agent': agent, 'sec-fetch-dest': shownAs = 'document' } = headers;
  const isFetchedAhead = PURPOSE_HEADERS.some((name) => name in headers);
  return method === 'GET' && shownAs === 'document' && !isFetchedAhead && Boolean(agent) && !isbot(agent);
}

/** Codes that come while a query runs share the next one. Unlike a cache, this never gives an old number. */
function linkFinder(db: Db) {
  let next: { codes: Set<string>; found: ReturnType<typeof readLinks> } | undefined;
  let last: Promise<unknown> = Promise.resolve();
  return async (code: string) => {
    if (!next || next.codes.size >= MAX_CODES_AT_ONCE) {
      const codes = new Set<string>();
      const found = last.then(() => {
        if (next?.codes === codes) next = undefined;
        return readLinks(db, [...codes]);
      });
      last = found.catch(() => undefined);
      next = { codes, found };
    }
    next.codes.add(code);
    return (await next.found).get(code);
  };
}

async function readLinks(db: Db, codes: string[]) {
  const { id, code, opens, reference } = orderLinks;
  const links = await db
    .select({
      id,
      code,
      opens,
      reference,
      productName: sql<string | null>`coalesce(${products.name}, ${orderLinks.productName})`,
      whatsapp: sql<string>`coalesce(${brandProfiles.profile} ->> 'whatsapp', '')`,
      language: sql<Language>`coalesce(${brandProfiles.profile} ->> 'language', 'en')`,
      website: sql<string>`coalesce(${shops.website}, '')`,
      timeZone: workspaces.timeZone,
    })
    .from(orderLinks)
    .innerJoin(workspaces, eq(workspaces.id, orderLinks.workspaceId))
    .leftJoin(brandProfiles, eq(brandProfiles.workspaceId, orderLinks.workspaceId))
    .leftJoin(shops, eq(shops.workspaceId, orderLinks.workspaceId))
    .leftJoin(products, eq(products.id, orderLinks.productId))
    .where(inArray(code, codes));
  return new Map(links.map((link) => [link.code, link]));
}
