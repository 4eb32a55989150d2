import { browserOrigin } from '../../infra/http/origins.ts';
import { done, type Handlers } from '../handlers.ts';
import type { Services } from '../services.ts';
import { agencyOf, removeAgency, setAgency } from './agency.ts';
import { clientHandlers } from './client-routes.ts';
import { beginExport, sendPdf, sendResultsCsv, sendSalesCsv } from './export-results.ts';
import { readMonthlyReport, setMonthlyReport } from './monthly-report.ts';
import { changeReportLink, listReportLinks, revokeReportLink, shareReport } from './report-links.ts';

export function reportHandlers(services: Services) {
  const { db, config } = services;
  return {
    ...clientHandlers(services),

    async 'GET /api/analytics/export.csv'({ actor, query, reply }) {
      const scope = await beginExport(services, actor, query);
      return query.by
        ? sendSalesCsv(services, reply, scope, query.by)
        : sendResultsCsv(services, reply, scope);
    },

    'GET /api/analytics/report.pdf': async ({ actor, query, reply }) =>
      sendPdf(services, reply, await beginExport(services, actor, query), { comments: '', showsSales: true }),

    'POST /api/analytics/report.pdf': async ({ actor, body, reply }) =>
      sendPdf(services, reply, await beginExport(services, actor, body), body),

    async 'POST /api/report-links'({ actor, body, request }) {
      const link = await shareReport(services, actor, body, browserOrigin(config, request));
      return { ...done('The link is ready.'), ...link };
    },

    'GET /api/report-links': ({ actor, request }) =>
      listReportLinks(services, actor.workspace.id, browserOrigin(config, request)),

    async 'PUT /api/report-links/:id'({ actor, params, body }) {
      await changeReportLink(db, actor.workspace.id, params.id, body);
      return done('The report is saved.');
    },

    async 'DELETE /api/report-links/:id'({ actor, params }) {
      await revokeReportLink(db, actor.workspace.id, params.id);
      return done('The link no longer works.');
    },

    'GET /api/monthly-report': ({ actor }) => readMonthlyReport(services, actor.workspace),

    async 'PUT /api/monthly-report'({ actor, body }) {
      const monthly = await setMonthlyReport(services, actor, body);
      return { ...done(`The monthly report is ${monthly.next ? 'on' : 'off'}.`), ...monthly };
    },

    'GET /api/agency': ({ actor }) => agencyOf(db, actor.workspace.id),

    'PUT /api/agency': async ({ actor, body }) => ({
      ...done('Saved for the reports of all your workspaces.'),
      ...(await setAgency(services, actor, body)),
    }),

    async 'DELETE /api/agency'({ actor }) {
      await removeAgency(db, actor.userId);
      return done('Your reports no longer name an agency.');
    },
  } satisfies Partial<Handlers>;
}
