import { and, eq, lt, notExists, sql } from 'drizzle-orm';
import { z } from 'zod';
import { MAX_KEY_NAME_LENGTH } from '../../../domain/automation/keys.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { after, DAY, HOUR } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { badInput } from '../../infra/errors.ts';
import { storable } from '../../infra/http/storable-text.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import { readJsonAt } from '../../integrations/links/read-json.ts';
import { faultOf } from '../../integrations/links/request-public.ts';
import { apiKeys } from '../keys/tables.ts';
import type { Services } from '../services.ts';
import { GRANTS } from './metadata.ts';
import { isSafeRedirect } from './redirects.ts';
import { oauthClients } from './tables.ts';

// A hosted assistant registers for all its users from a few addresses.
const REGISTRATIONS: RateLimit = { name: 'oauth-register', what: 'registrations', max: 300, windowMs: HOUR };
const UNUSED_CLIENT_LIFE = 30 * DAY;

const BAD_REDIRECTS =
  "redirect_uris must list 1 to 10 addresses with no fragment, each https, http on localhost, or an app's own scheme.";

const description = z.object(
  {
    client_id: z.unknown().optional(),
    // Line breaks and marks that turn text round could make a name pass for the page's own words.
    client_name: z
      .string('client_name must be text.')
      .nullish()
      .transform((name) => storable(name ?? '').replace(/[\p{C}\s]+/gu, ' '))
      .transform((name) => firstCharacters(name.trim(), MAX_KEY_NAME_LENGTH) || 'An unnamed app'),
    redirect_uris: z
      .array(
        z.string(BAD_REDIRECTS).max(1000, BAD_REDIRECTS).refine(isSafeRedirect, BAD_REDIRECTS),
        BAD_REDIRECTS,
      )
      .min(1, BAD_REDIRECTS)
      .max(10, BAD_REDIRECTS),
  },
  'A client is described by a JSON object.',
);

export interface Client {
  id: string;
  name: string;
  redirectUris: string[];
}

/** Every client is public: it gets no secret, whatever it asks for, and proves itself by PKCE. */
export async function registerClient(services: Services, body: unknown, address: string) {
  await countAttempt(services, REGISTRATIONS, address);
  const { client_name, redirect_uris } = readDescription(body);
  const { id } = await services.db
    .insert(oauthClients)
    .values({ name: client_name, redirectUris: redirect_uris, createdAt: services.clock() })
    .returning()
    .then(onlyRow);
  return {
    client_id: id,
    client_name,
    redirect_uris,
    grant_types: GRANTS,
    response_types: ['code'],
    token_endpoint_auth_method: 'none',
  };
}

export async function findClient(services: Services, id: string): Promise<Client | undefined> {
  return URL.canParse(id) ? readClientAt(services, id) : findRegistered(services.db, id);
}

export async function findRegistered(db: Db, id: string): Promise<Client | undefined> {
  if (!z.uuid().safeParse(id).success) return undefined;
  const [client] = await db.select().from(oauthClients).where(eq(oauthClients.id, id));
  return client;
}

async function readClientAt({ config }: Services, id: string): Promise<Client> {
  const document = await readJsonAt(id, config.TRUSTED_WEBHOOK_ORIGINS).catch((error: unknown) => {
    throw badInput('invalid_client', `The address that describes this app ${faultOf(error)}.`);
  });
  const { client_id, client_name, redirect_uris } = readDescription(document);
  if (client_id !== id)
    throw badInput('invalid_client', "The app's description does not repeat its address as client_id.");
  return { id, name: client_name, redirectUris: redirect_uris };
}

function readDescription(given: unknown) {
  const { data, error } = description.safeParse(given);
  if (data) return data;
  const message = error.issues[0]?.message ?? '';
  throw badInput(message === BAD_REDIRECTS ? 'invalid_redirect_uri' : 'invalid_client_metadata', message);
}

export async function pruneClients(db: Db, now: Date): Promise<void> {
  const itsConnections = db
    .select({ id: apiKeys.id })
    .from(apiKeys)
    .where(eq(apiKeys.clientId, sql`${oauthClients.id}::text`));
  await db
    .delete(oauthClients)
    .where(and(lt(oauthClients.createdAt, after(now, -UNUSED_CLIENT_LIFE)), notExists(itsConnections)));
}
