import { publishUnlessFaulty } from '../../../core/faults.ts';
import type { Refusal } from '../../../core/refusal.ts';
import type { Account } from '../../profiles.ts';
import { tokens } from '../grants.ts';
import { EXPIRED } from './authenticate.ts';
import type { Call } from './call.ts';
import { deadToken, GRAPH_ERRORS, graphError } from './errors.ts';

/** Replies and messages meet the same faults as posts. */
export function answerUnlessFaulty(
  call: Call,
  account: Account,
  refusal: () => Refusal,
  publish: () => unknown,
) {
  return publishUnlessFaulty(call.world, call.reply, {
    network: account.network,
    publish,
    refusal,
    serverError: GRAPH_ERRORS.serverError,
    rateLimit: () => throttle(account),
    expireToken: () => expireToken(call),
  });
}

export function expireToken({ world, token, tokenText }: Call) {
  if (token) tokens(world).put(tokenText, { ...token, expiresAt: world.now() });
  return deadToken(EXPIRED.message, EXPIRED.subcode);
}

export function throttle(account: Account) {
  const [code, type] = account.network === 'instagram' ? [80002, 'instagram'] : [80001, 'pages'];
  // The wait is in minutes, so this is the shortest that Meta can ask for.
  const usage = {
    type,
    call_count: 100,
    total_cputime: 20,
    total_time: 20,
    estimated_time_to_regain_access: 1,
  };
  return graphError(
    code,
    `(#${code}) There have been too many calls to this account. Wait a bit and try again.`,
    {
      transient: true,
      headers: { 'x-business-use-case-usage': JSON.stringify({ [account.id]: [usage] }) },
    },
  );
}
