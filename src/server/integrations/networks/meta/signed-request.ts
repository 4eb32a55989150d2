import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { sameToken } from '../../../infra/tokens.ts';
import { parseJson } from '../call-network.ts';

const claim = z.object({
  algorithm: z.string().regex(/^HMAC-SHA256$/i),
  user_id: z.string().min(1),
});

/** The id of the person whom a callback from Meta concerns; undefined unless it is signed with our app's secret. */
export function personOfSignedRequest(signedRequest: string, appSecret: string): string | undefined {
  const [signature = '', payload = ''] = signedRequest.split('.');
  const expected = createHmac('sha256', appSecret).update(payload).digest('base64url');
  if (!sameToken(signature.replace(/=+$/, ''), expected)) return undefined;
  const { data } = claim.safeParse(parseJson(Buffer.from(payload, 'base64url').toString()));
  return data?.user_id;
}
