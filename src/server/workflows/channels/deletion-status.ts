import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import type { Services } from '../../features/services.ts';
import { sameToken } from '../../infra/tokens.ts';

const SIGNATURE_LENGTH = 16;
const STYLE = `:root{color-scheme:light dark}
body{max-width:36rem;margin:0 auto;padding:3rem 1.25rem;font:1rem/1.6 system-ui,sans-serif;background:#fbf8f4;color:#241b15}
h1{font-size:1.75rem;line-height:1.2}a{color:#b93c0b;font-weight:700}code{overflow-wrap:anywhere}
@media(prefers-color-scheme:dark){body{background:#161311;color:#f6f0e9}a{color:#fb9a57}}`;
const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');
const POLICY = `default-src 'none'; img-src 'self'; style-src 'sha256-${STYLE_HASH}'; frame-ancestors 'none'`;

/** A signed time, so that the status page needs no record of who asked. Meta wants only letters and digits. */
export function confirmationCode({ vault }: Services, deletedAt: Date): string {
  const time = deletedAt.getTime().toString(36);
  const signature = Buffer.from(vault.sign(`deletion:${time}`), 'base64url').toString('hex');
  return `${time}${signature.slice(0, SIGNATURE_LENGTH)}`;
}

/** A page that needs no script and no login, since its reader may have no account here. */
export function sendDeletionStatus(services: Services, code: string, reply: FastifyReply): FastifyReply {
  const deletedAt = new Date(Number.parseInt(code.slice(0, -SIGNATURE_LENGTH), 36));
  const isGenuine =
    !Number.isNaN(deletedAt.getTime()) && sameToken(code, confirmationCode(services, deletedAt));
  return reply
    .status(isGenuine ? 200 : 404)
    .header('content-security-policy', POLICY)
    .type('text/html; charset=utf-8')
    .send(isGenuine ? deletedPage(code, deletedAt) : unknownPage());
}

function deletedPage(code: string, deletedAt: Date): string {
  const when = deletedAt.toLocaleString('en-GB', {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: DEFAULT_TIME_ZONE,
  });
  return page(
    'Your data from Meta is deleted',
    `<p>Your request was completed on ${when} (${DEFAULT_TIME_ZONE}). Its confirmation code is <code>${code}</code>.</p>
<p>We deleted the access that you gave us, the names and ids of the Pages and accounts that you connected with it, their figures, their comments and messages, and the links to their posts.</p>
<p>Text and files that were written or uploaded in Chapisha belong to a Chapisha account, and stay until its owner deletes them or the account. Posts that were published stay where they were posted.</p>`,
  );
}

function unknownPage(): string {
  return page(
    'No request has that code',
    '<p>Check that the whole address was copied, or ask for deletion again in the settings where you removed Chapisha.</p>',
  );
}

function page(title: string, body: string): string {
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex"><link rel="icon" href="/favicon.svg">
<title>${title} · Chapisha</title><style>${STYLE}</style>
<main><p><a href="/">Chapisha</a></p><h1>${title}</h1>${body}</main></html>`;
}
