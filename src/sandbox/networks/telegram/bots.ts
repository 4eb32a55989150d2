import { randomBytes } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { accountNumbered, numberOf } from '../../core/accounts.ts';
import { removalsOf } from '../../core/grants.ts';
import type { Params } from '../../core/request.ts';
import type { World } from '../../core/world.ts';
import type { Account } from '../profiles.ts';
import { TELEGRAM_ERRORS, unauthorized } from './errors.ts';

/** A call by the bot of `account`. */
export type Call = { world: World; account: Account; params: Params; reply: FastifyReply };

const BOT_IDS = 8_000_000_000;
const OWNER_IDS = 6_000_000_000;

const tokens = (world: World) => world.journal.table<{ token: string; removals: number }>('telegram.tokens');
const timesRevoked = (world: World, account: Account) => removalsOf(world, account.id, 'sandbox-telegram');

export function botOf(account: Account) {
  const username = account.handle.replace(/news$/, 'bot');
  return { id: BOT_IDS + numberOf(account), is_bot: true, first_name: `${account.name} Bot`, username };
}

export function ownerOf(account: Account) {
  return { id: OWNER_IDS + numberOf(account), is_bot: false, first_name: `${account.name} Owner` };
}

/** A bot has one token, which changes only after it has been revoked. */
export function issueToken(world: World, account: Account): string {
  const token =
    liveToken(world, account) ?? `${botOf(account).id}:sandbox${randomBytes(21).toString('base64url')}`;
  tokens(world).put(account.id, { token, removals: timesRevoked(world, account) });
  return token;
}

/** The account whose bot a token names, whether or not the token is good. */
export function accountNamedBy(token: string): Account {
  const botId = /^(\d{1,16}):[\w-]+$/.exec(token)?.[1];
  if (!botId) throw TELEGRAM_ERRORS.notFound();
  return accountNumbered('telegram', Number(botId) - BOT_IDS);
}

export function checkToken(world: World, account: Account, token: string): void {
  if (liveToken(world, account) !== token) throw unauthorized();
}

function liveToken(world: World, account: Account): string | undefined {
  const stored = tokens(world).get(account.id);
  return stored?.removals === timesRevoked(world, account) ? stored.token : undefined;
}
