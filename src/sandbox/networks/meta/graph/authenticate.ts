import { createHmac } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { isSandboxApp, secretOf } from '../../../core/credentials.ts';
import { removalsOf } from '../../../core/grants.ts';
import { bearerOf, paramsOf, textOf, type Params } from '../../../core/request.ts';
import { MINUTE, SECOND } from '../../../core/time.ts';
import type { World } from '../../../core/world.ts';
import { tokens, type Token } from '../grants.ts';
import { deadToken, graphError } from './errors.ts';

/** `token` is absent when the app calls as itself, with `<id>|<secret>`. */
export type Caller = { clientId: string; tokenText: string; token?: Token };

export const EXPIRED = { subcode: 463, message: 'Error validating access token: Session has expired.' };
const REMOVED = {
  subcode: 458,
  message: 'Error validating access token: The user has not authorized application.',
};

export function authenticate(world: World, request: FastifyRequest): Caller {
  const params = paramsOf(request);
  const tokenText = textOf(params, 'access_token') ?? bearerOf(request);
  if (!tokenText) throw deadToken('An access token is required to request this resource.');
  const [appId, secret] = tokenText.split('|');
  if (isSandboxApp(appId) && secret === secretOf(appId)) return { clientId: appId, tokenText };

  const token = liveToken(world, tokenText);
  checkProof(world, params, token.clientId, tokenText);
  return { clientId: token.clientId, tokenText, token };
}

export function liveToken(world: World, text: string): Token {
  const token = tokens(world).get(text);
  if (!token) throw deadToken('Invalid OAuth access token - Cannot parse access token');
  const flaw = flawIn(world, token);
  if (flaw) throw deadToken(flaw.message, flaw.subcode);
  return token;
}

export function flawIn(world: World, token: Token) {
  if (token.removals !== removalsOf(world, token.personId, token.clientId)) return REMOVED;
  return token.expiresAt !== null && token.expiresAt <= world.now() ? EXPIRED : undefined;
}

/** Every sandbox app has "Require App Secret" on. */
function checkProof(world: World, params: Params, clientId: string, tokenText: string): void {
  const refuse = (message: string) => graphError(100, message, { type: 'GraphMethodException' });
  const proof = textOf(params, 'appsecret_proof');
  if (!proof) throw refuse('API calls from the server require an appsecret_proof argument');

  const time = textOf(params, 'appsecret_time');
  const signed = time === undefined ? tokenText : `${tokenText}|${time}`;
  const age = time === undefined ? 0 : world.now() - Number(time) * SECOND;
  const isFresh = age >= 0 && age <= 5 * MINUTE;
  if (!isFresh || proof !== createHmac('sha256', secretOf(clientId)).update(signed).digest('hex')) {
    throw refuse('Invalid appsecret_proof provided in the API argument');
  }
}
