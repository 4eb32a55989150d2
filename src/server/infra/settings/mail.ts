import { z } from 'zod';

export const mailSettings = {
  // The server that sends mail, as smtp://user:password@host:587 or smtps://user:password@host:465.
  SMTP_URL: z
    .url({
      protocol: /^smtps?$/,
      hostname: /./,
      error: 'must be an address such as smtp://user:password@host:587',
    })
    .optional(),
  // The sender of mail; by default no-reply at the host of PUBLIC_URL.
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n@]+@[^\r\n@]+$/, 'must be one address, such as Chapisha <hello@example.com>')
    .optional(),
};
