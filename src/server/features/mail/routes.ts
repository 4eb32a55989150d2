import type { Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { NO_MAIL_SERVER } from './mail.ts';

export const mailHandlers = ({ config, mailer }: Services) =>
  ({
    async 'GET /api/mail-status'() {
      if (!mailer) return { delivery: 'off', note: NO_MAIL_SERVER };
      if (config.SMTP_URL) return { delivery: 'smtp', note: null };
      return { delivery: 'sandbox', note: 'No real email is sent until SMTP_URL is set.' };
    },
  }) satisfies Partial<Handlers>;
