import { SECOND } from '../../../domain/time/durations.ts';
import { MailRefused, type Mailer } from './mailer.ts';

const TIMEOUTS = { connectionTimeout: 15 * SECOND, greetingTimeout: 15 * SECOND, socketTimeout: 30 * SECOND };

export function smtpMailer(url: string): Mailer {
  return {
    async send({ to, ...letter }) {
      const transport = await openTransport(url);
      try {
        // As an object the recipient is never parsed into several.
        await transport.sendMail({ ...letter, to: { name: '', address: to } });
      } catch (error) {
        throw withoutAddresses(error);
      } finally {
        transport.close();
      }
    },
  };
}

/** Connects and logs in, and sends nothing. */
export async function verifySmtp(url: string): Promise<void> {
  const transport = await openTransport(url);
  await transport.verify().finally(() => transport.close());
}

async function openTransport(url: string) {
  return (await import('nodemailer')).createTransport({ url, ...TIMEOUTS });
}

// A server's own words quote the recipient, who does not belong in a log.
function withoutAddresses(error: unknown): unknown {
  const status = error instanceof Error && 'responseCode' in error ? Number(error.responseCode) : 0;
  if (!status) return error;
  const command = error instanceof Error && 'command' in error ? String(error.command) : '';
  const message = `The server in SMTP_URL answered ${status} to ${command}.`;
  // A wrong password or an unverified sender is also a 5xx, but the operator can mend those while the letter waits.
  return status >= 500 && command === 'RCPT TO' ? new MailRefused(message) : new Error(message);
}
