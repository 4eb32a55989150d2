import { z } from 'zod';
import { MINUTE, SECOND } from '../../../../domain/time/durations.ts';
import type { Answer } from '../call-network.ts';
import { NetworkError } from '../outcome.ts';

const refusal = z.object({
  ok: z.literal(false),
  description: z.string(),
  parameters: z
    .object({ retry_after: z.number().optional(), migrate_to_chat_id: z.number().optional() })
    .optional(),
});

/** The codes of the refusals that callers tell apart. */
export const [BAD_TOKEN, NO_CHAT, NO_RIGHTS, FEED_TAKEN] = ['401', 'no-chat', 'no-rights', '409'];

export const refusalOf = ({ body }: Answer) => refusal.safeParse(body).data;

export function telegramError(answer: Answer): NetworkError {
  const { status } = answer;
  const { description, parameters } = refusalOf(answer) ?? {};
  if (status === 429) {
    const wait = parameters?.retry_after ? parameters.retry_after * SECOND : MINUTE;
    return new NetworkError('retry', 'Telegram asked us to slow down.', wait);
  }
  if (status === 413) return new NetworkError('rejected', 'Telegram found the file too large.').withCode(413);
  if (status >= 500 || description === undefined)
    return new NetworkError('unknown', `Telegram had a fault (status ${status}).`);
  if (status === 401)
    return new NetworkError('reconnect', "Telegram no longer accepts this bot's token.").withCode(BAD_TOKEN);
  if (status === 403 || /chat not found/i.test(description))
    return new NetworkError('reconnect', 'The bot is no longer in this Telegram chat.').withCode(NO_CHAT);
  if (/need administrator rights|not enough rights/i.test(description))
    return new NetworkError('reconnect', 'The bot is not allowed to post in this Telegram chat.').withCode(
      NO_RIGHTS,
    );
  const cause = description.replace(/^Bad Request: /, '').replace(/\.$/, '');
  return new NetworkError('rejected', `Telegram refused it: ${cause}.`).withCode(status);
}
