import type { FastifyReply } from 'fastify';
import type { LinkedReport, ReportMessage, ReportPages } from '../../../contract/report-page.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import { unlessDiskFull } from '../../infra/disk.ts';
import { notFound } from '../../infra/errors.ts';
import { loadLinkPages, sendLinkPage } from '../../infra/http/send-link-page.ts';
import { countAttempt, type RateLimit } from '../../infra/rate-limit.ts';
import type { Handlers } from '../handlers.ts';
import { CACHE_FOR_A_DAY, sendFile, thumbnailKey } from '../media/files.ts';
import type { Services } from '../services.ts';
import { agencyOf } from './agency.ts';
import { sendPdf } from './export-results.ts';
import { readReport, readTopPosts } from './read-report.ts';
import { openReportLink, type OpenReport } from './report-links.ts';
import { settleSubscription } from './unsubscribe.ts';

const windowMs = 10 * MINUTE;
const VIEWS: RateLimit = { name: 'report-view', what: 'visits to this report', max: 200, windowMs };
const PDFS: RateLimit = { name: 'report-pdf', what: 'downloads of this report', max: 30, windowMs };
const PICTURES: RateLimit = { name: 'report-picture', what: 'pictures', max: 3000, windowMs };

const BROKEN_LINK = { title: 'This link is incomplete', text: 'Open it from the email again.' };

/** The client's side. The token is the only authority: no cookie is read. */
export function clientHandlers(services: Services) {
  const { db, storage } = services;

  async function open(token: string, limit: RateLimit, reply: FastifyReply) {
    reply.header('x-robots-tag', 'noindex');
    const link = await openReportLink(services, token);
    if (link) await countAttempt(services, limit, link.id).catch(unlessDiskFull);
    return link;
  }

  return {
    async 'GET /report/:token'({ params, reply }) {
      const link = await open(params.token, VIEWS, reply);
      return sendReport(reply, link && (await readLinkedReport(services, link)));
    },

    async 'GET /report/:token/pdf'({ params, reply }) {
      const link = await open(params.token, PDFS, reply);
      if (!link) return sendReport(reply, undefined);
      return sendPdf(services, reply, link.scope, link);
    },

    async 'GET /report/:token/logo'({ params, reply }) {
      const link = await open(params.token, PICTURES, reply);
      const logo = link && (await agencyOf(db, link.scope.workspace.id)).logo;
      if (!logo) throw notFound('That logo');
      return reply.type('image/png').send(Buffer.from(logo, 'base64'));
    },

    async 'GET /report/:token/pictures/:id'({ params, reply }) {
      const link = await open(params.token, PICTURES, reply);
      const top = link ? await readTopPosts(db, link.scope) : [];
      const picture = top.find(({ result }) => result.id === params.id)?.picture;
      if (!picture) throw notFound('That picture');
      const caching = picture.needsThumbnail ? 'no-store' : CACHE_FOR_A_DAY;
      return sendFile(storage, reply, thumbnailKey(picture), 'image/webp', caching);
    },

    async 'GET /report-mail/:token'({ params, reply }) {
      const message = await settleSubscription(services, params.token);
      return sendMessage(reply, message);
    },

    async 'POST /report-mail/:token'({ params, query, reply }) {
      const message = await settleSubscription(services, params.token, query.undo ? 'resume' : 'stop');
      return sendMessage(reply, message);
    },
  } satisfies Partial<Handlers>;
}

async function readLinkedReport(services: Services, link: OpenReport): Promise<LinkedReport> {
  const { scope, path, expiresAt } = link;
  const { report, pictures, logo } = await readReport(services, scope, link);
  return {
    ...report,
    pdfUrl: `${path}/pdf`,
    logoUrl: logo ? `${path}/logo` : undefined,
    pictureUrls: new Map([...pictures.keys()].map((id) => [id, `${path}/pictures/${id}`])),
    expiresOn: dateIn(expiresAt, report.timeZone),
  };
}

async function sendReport(reply: FastifyReply, report: LinkedReport | undefined) {
  const { drawReport } = await loadLinkPages<ReportPages>();
  return sendLinkPage(reply.status(report ? 200 : 404), drawReport(report));
}

async function sendMessage(reply: FastifyReply, message: ReportMessage | undefined) {
  const { drawReportMessage } = await loadLinkPages<ReportPages>();
  return sendLinkPage(reply.status(message ? 200 : 404), drawReportMessage(message ?? BROKEN_LINK));
}
