import type { FastifyReply, FastifyRequest } from 'fastify';
import { publishUnlessFaulty } from '../../core/faults.ts';
import type { Grant } from '../../core/grants.ts';
import { spendQuota } from '../../core/quota.ts';
import { bearerOf } from '../../core/request.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { organizationOf } from './accounts.ts';
import {
  accessDenied,
  apiError,
  deadToken,
  illegalArgument,
  LINKEDIN_ERRORS,
  refusedContent,
  throttled,
} from './errors.ts';
import { accessTokens, isPagesApp } from './oauth.ts';
import { isOrganization } from './urns.ts';

/** One admitted request. The grant's account is the member. */
export type Call = { world: World; reply: FastifyReply; token: string; grant: Grant };
export type ByUrn = { Params: { urn: string } };

/** The scope that an action needs for each kind of actor. Without one, that kind cannot do it. */
type Scopes = { member?: string; organization?: string };

export const POSTING: Scopes = { member: 'w_member_social', organization: 'w_organization_social' };

const VERSIONS = ['202609', '202610'];
const SELF_SERVE_CALLS = { member: 150, app: 100_000 };
/** The Standard tier's limits are not published. */
const PAGES_CALLS = { member: 10_000, app: 100_000 };

/** Checks a call's token, headers, address and daily limits. */
export function admit(world: World, reply: FastifyReply): Call {
  const { request } = reply;
  const token = bearerOf(request) ?? '';
  const grant = accessTokens(world).live(token);
  if (!grant) throw deadToken();
  if (request.routeOptions.url?.includes('/api/rest/')) checkHeaders(request);
  if (/[:(),]/.test(request.url.split('?')[0] ?? '')) {
    throw illegalArgument('Syntax exception in path variables');
  }

  const limits = isPagesApp(grant.clientId) ? PAGES_CALLS : SELF_SERVE_CALLS;
  const untilMidnight = DAY - (world.now() % DAY);
  const spend = (key: string, limit: number) =>
    spendQuota(world, `linkedin/${grant.clientId}/${key}`, limit, untilMidnight).allowed;
  if (!spend(grant.account.id, limits.member) || !spend('app', limits.app)) throw throttled();
  return { world, reply, token, grant };
}

function checkHeaders({ headers, method }: FastifyRequest): void {
  const version = headers['linkedin-version'];
  if (!version) throw apiError(400, 'VERSION_MISSING', 'A version must be present in Linkedin-Version.');
  if (!VERSIONS.includes(String(version))) {
    throw apiError(426, 'NONEXISTENT_VERSION', `Requested version ${String(version)} is not active`);
  }
  if (headers['x-restli-protocol-version'] !== '2.0.0') {
    throw illegalArgument('X-Restli-Protocol-Version must be 2.0.0');
  }
  if (method === 'POST' && !headers['content-type']?.startsWith('application/json')) {
    throw apiError(415, 'UNSUPPORTED_MEDIA_TYPE', 'The body must be application/json');
  }
}

export function requireScope({ grant }: Call, scope: string | undefined, resource: string): void {
  if (!scope || !grant.scopes.includes(scope)) throw accessDenied(resource);
}

/** The member or their one organisation, if the URN names it and the token may act for it. */
export function actAs(call: Call, urn: string, scopes: Scopes, resource: string): Account {
  if (!/^urn:li:(person|organization):[\w-]+$/.test(urn)) {
    throw apiError(400, 'INVALID_URN_TYPE', `${urn} must be a person or organization URN`);
  }
  const member = call.grant.account;
  const actor = isOrganization(urn) ? organizationOf(member) : member;
  requireScope(call, isOrganization(urn) ? scopes.organization : scopes.member, resource);
  if (actor.id !== urn) throw accessDenied(resource);
  return actor;
}

type Created = { id: string; body?: object };

export function sendCreated({ reply }: Call, { id, body }: Created): FastifyReply {
  return reply.code(201).header('x-restli-id', id).send(body);
}

/** The id's header is set last, so that a fault's answer does not give it away. */
export async function createUnlessFaulty(call: Call, create: () => Created): Promise<FastifyReply> {
  const { world, reply, token } = call;
  const outcome: { created?: Created } = {};
  await publishUnlessFaulty(world, reply, {
    network: 'linkedin',
    publish: () => (outcome.created = create()),
    serverError: LINKEDIN_ERRORS.serverError,
    refusal: refusedContent,
    rateLimit: throttled,
    expireToken() {
      accessTokens(world).end(token);
      return deadToken();
    },
  });
  return outcome.created && !reply.sent ? sendCreated(call, outcome.created) : reply;
}
