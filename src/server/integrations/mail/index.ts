import { SECOND } from '../../../domain/time/durations.ts';
import { sandboxIsOn, type Config } from '../../infra/config.ts';
import type { Mailer } from './mailer.ts';
import { smtpMailer } from './smtp.ts';

/** SMTP when it is set, else the sandbox's inbox. A live install without SMTP has no mailer. */
export function createMailer(config: Config, ownOrigin: () => string): Mailer | undefined {
  if (config.SMTP_URL) return smtpMailer(config.SMTP_URL);
  return sandboxIsOn(config) ? sandboxMailer(() => config.SANDBOX_URL ?? ownOrigin()) : undefined;
}

function sandboxMailer(origin: () => string): Mailer {
  return {
    async send({ replyTo, headers, ...letter }) {
      const response = await fetch(`${origin()}/sandbox/mail/send`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...letter, headers: { ...headers, 'Reply-To': replyTo } }),
        signal: AbortSignal.timeout(15 * SECOND),
      });
      await response.body?.cancel();
      if (!response.ok) throw new Error(`The sandbox's inbox answered ${response.status}.`);
    },
  };
}
