export interface Letter {
  from: string;
  to: string;
  subject: string;
  text: string;
  replyTo: string | undefined;
  headers: Record<string, string>;
}

export interface Mailer {
  /** Throws `MailRefused` when another try cannot help, and anything else when it may. */
  send: (letter: Letter) => Promise<void>;
}

export class MailRefused extends Error {}
