import type { Received } from '../../../contract/index.ts';
import { SCOPES } from '../../../domain/team/scopes.ts';
import { after, HOUR } from '../../../domain/time/durations.ts';
import { badInput } from '../../infra/errors.ts';
import { refuseUnstorableText } from '../../infra/http/storable-text.ts';
import type { RateLimit } from '../../infra/rate-limit.ts';
import type { UserActor } from '../access/actor.ts';
import { limitRate } from '../access/limit-rate.ts';
import { latestConnection, revokeKey } from '../keys/keys.ts';
import { NEW_KEYS, storeKey } from '../keys/make-key.ts';
import { inTransaction, type Services } from '../services.ts';
import { lockWorkspacesOf } from '../workspaces/lock-workspace.ts';
import { joinedWorkspace } from '../workspaces/workspaces.ts';
import { findClient, type Client } from './clients.ts';
import { withLibrary, type Model } from './library.ts';
import { GRANTS, isOurResource, resourceMetadata } from './metadata.ts';
import { destinationOf, isListedRedirect } from './redirects.ts';
import { storeToken, TOKEN_LIFE } from './tokens.ts';

// Reading a request can fetch the address that describes its client.
const REQUESTS: RateLimit = { name: 'oauth-requests', what: 'attempts to connect', max: 120, windowMs: HOUR };

interface Asking {
  actor: UserActor;
  origin: string;
  /** The query with which the client opened the consent page. */
  request: string;
}

export async function previewRequest(services: Services, asking: Asking) {
  const { client, redirectUri, asked } = await readRequest(services, asking);
  const earlier = await latestConnection(services, asking.actor.userId, client.id);
  return { name: client.name, ...destinationOf(redirectUri), asked, earlier: earlier ?? null };
}

/** The user's choice of scopes holds, whether the client asked for more or for fewer. */
export async function allowRequest(
  outer: Services,
  asking: Asking,
  { workspaceId, scopes, replace }: Received<'POST /api/oauth/allow', 'body'>,
): Promise<string> {
  const { userId } = asking.actor;
  await joinedWorkspace(outer.db, userId, workspaceId);
  await limitRate(outer, asking.actor, NEW_KEYS);
  const { client, code, codeChallenge, redirectUri, answer } = await readRequest(outer, asking);
  const earlier = replace && (await latestConnection(outer, userId, client.id));
  await inTransaction(outer, async (services) => {
    await lockWorkspacesOf(services.db, userId);
    if (earlier) await revokeKey(services, earlier.id);
    const { id } = await storeKey(services, {
      userId,
      workspaceId,
      scopes,
      name: client.name,
      clientId: client.id,
      hint: destinationOf(redirectUri).returnsTo,
      expiresAt: after(services.clock(), TOKEN_LIFE.code),
    });
    await storeToken(services, 'code', code, { keyId: id, proof: { redirectUri, codeChallenge } });
  });
  return answer({ code });
}

export async function denyRequest(services: Services, asking: Asking): Promise<string> {
  return (await readRequest(services, asking)).answer({ error: 'access_denied' });
}

/** A bad request is shown to the user and never redirected, since anyone can register an address. */
async function readRequest(services: Services, { actor, origin, request }: Asking) {
  await limitRate(services, actor, REQUESTS);
  const query = Object.fromEntries([...new URLSearchParams(request)].filter(([, value]) => value !== ''));
  refuseUnstorableText([query]);
  if (!isOurResource(origin, query.resource))
    throw badInput(
      'invalid_target',
      `The app asks for another server. Give it the address ${resourceMetadata(origin).resource}.`,
    );

  const model: Model = {
    async getClient(id) {
      const client = await findClient(services, id);
      if (client) return { ...client, grants: GRANTS };
      throw badInput(
        'invalid_client',
        'This app is not known here. Remove Chapisha from it, and add it again.',
      );
    },
    validateRedirectUri: async (address, client) =>
      isListedRedirect(address, (client as unknown as Client).redirectUris),
    // The code is stored only if the user agrees.
    saveAuthorizationCode: async (code, client, user) => ({ ...code, client, user }),
  };
  const checked = await withLibrary(
    model,
    { method: 'GET', headers: {}, query, body: {} },
    (server, ...pair) => server.authorize(...pair, { authenticateHandler: { handle: () => actor } }),
  );
  const { redirectUri } = checked;
  return {
    client: checked.client as unknown as Client,
    code: checked.authorizationCode,
    codeChallenge: checked.codeChallenge ?? '',
    redirectUri,
    asked: SCOPES.filter((scope) => checked.scope?.includes(scope)),
    answer: (fields: { code: string } | { error: string }): string => {
      const url = new URL(redirectUri);
      for (const [name, value] of Object.entries({ ...fields, state: query.state, iss: origin }))
        if (value) url.searchParams.set(name, value);
      return url.href;
    },
  };
}
