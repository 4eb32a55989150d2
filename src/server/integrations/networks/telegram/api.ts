import { z } from 'zod';
import type { Account } from '../account.ts';
import { callNetwork, chunkTimeout, readAnswer } from '../call-network.ts';
import type { Notes } from '../notes.ts';
import { refusalOf, telegramError } from './errors.ts';

export interface TelegramHosts {
  api: () => string;
  site: string;
  notes: Notes | undefined;
}

export interface Bot {
  hosts: TelegramHosts;
  token: string;
  /** Waits minutes for each answer. Over its limit, Telegram may hold a message that long and then deliver it. */
  isPatient?: boolean;
}

export type Fields = Record<string, unknown>;

export const botOf = (hosts: TelegramHosts, { credentials }: Account): Bot => ({
  hosts,
  token: credentials.accessToken,
});

export const botIdOf = ({ token }: Bot) => Number(token.split(':')[0]);

/** The token is in the address, so no error made here may quote that. */
export async function callBot<Shape>(
  bot: Bot,
  method: string,
  fields: Fields,
  result: z.ZodType<Shape>,
): Promise<Shape> {
  const send = (sent: Fields) =>
    callNetwork('Telegram', `${bot.hosts.api()}/bot${bot.token}/${method}`, {
      method: 'POST',
      ...encode(sent),
      ...(bot.isPatient && { signal: chunkTimeout() }),
    });
  let answer = await send(fields);
  // A group that has grown into a supergroup refuses new messages, and names its new id.
  const movedTo = refusalOf(answer)?.parameters?.migrate_to_chat_id;
  // The supergroup numbers its own messages, so a reply there would answer the wrong one.
  if (movedTo) answer = await send({ ...fields, chat_id: movedTo, reply_parameters: undefined });
  if (answer.status >= 300) throw telegramError(answer);
  return readAnswer('Telegram', z.object({ result }), answer).result;
}

function encode(fields: Fields): RequestInit {
  if (!Object.values(fields).some((value) => value instanceof Blob))
    return { headers: { 'content-type': 'application/json' }, body: JSON.stringify(fields) };
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value instanceof Blob) body.set(name, value, value.type.replace('/', '.'));
    else if (value !== undefined) body.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  return { body };
}
