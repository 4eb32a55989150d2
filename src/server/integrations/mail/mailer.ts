export interface Letter {
  from: string;
  to: string;
  subject: string;
  text: string;
  replyTo: string | undefined;
  headers: Record<string, string>;
}

export interface Mailer {
  /** Throws `MailRefused` when retrying cannot help, and any other error when it may. */
  send: (letter: Letter) => Promise<void>;
}

export class MailRefused extends Error {}
