import { lt } from 'drizzle-orm';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import type { Services } from '../services.ts';
import { outgoingMail } from './tables.ts';

const MAIL_LIFE = 7 * DAY;

export const NO_MAIL_SERVER = 'This site cannot send email until its operator sets SMTP_URL.';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  replyTo?: string | undefined;
  /** Where a mail program posts when its reader presses Unsubscribe. */
  unsubscribeUrl?: string;
}

/** Database work only, so the mail goes out if and only if the caller's transaction commits. */
export async function queueMail({ db, queue, vault, clock }: Services, mail: Mail): Promise<void> {
  const { id } = await db
    .insert(outgoingMail)
    .values({ sealedMail: vault.seal(mail), state: 'waiting', createdAt: clock() })
    .returning({ id: outgoingMail.id })
    .then(onlyRow);
  await queue.add(db, 'send-mail', [id]);
}

/** A link for mail. It never comes from a request, whose Host header its sender chooses. */
export function mailLink({ config, ownOrigin }: Services, path: string): string {
  return `${config.PUBLIC_URL ?? ownOrigin()}${path}`;
}

export async function pruneMail(db: Db, now: Date): Promise<void> {
  await db.delete(outgoingMail).where(lt(outgoingMail.createdAt, after(now, -MAIL_LIFE)));
}
