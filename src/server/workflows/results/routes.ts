import { recommend } from '../../features/analytics/advice/recommend.ts';
import type { Handlers } from '../../features/handlers.ts';
import { exportCsv, exportReport } from '../../features/reports/export-results.ts';
import type { Services } from '../../features/services.ts';
import { attachment } from '../../infra/http/attachment.ts';
import { sendCsv } from '../../infra/http/send-csv.ts';
import { readLastWeek, readPostResults, readResults } from './read-results.ts';

export function resultHandlers(services: Services) {
  return {
    'GET /api/analytics/recommendations': ({ actor }) => recommend(services, actor.workspace),

    'GET /api/analytics/week': ({ actor }) => readLastWeek(services, actor),

    'GET /api/analytics/overview': ({ actor, query }) => readResults(services, actor, query),

    'GET /api/analytics/posts': ({ actor, query }) => readPostResults(services, actor, query),

    async 'GET /api/analytics/export.csv'({ actor, query, reply }) {
      const { name, columns, rows } = await exportCsv(services, actor, query);
      return sendCsv(reply, name, columns, rows);
    },

    async 'GET /api/analytics/report.pdf'({ actor, query, reply }) {
      const { name, pdf } = await exportReport(services, actor, query);
      return reply
        .type('application/pdf')
        .header('content-disposition', attachment(`${name}.pdf`))
        .send(pdf);
    },
  } satisfies Partial<Handlers>;
}
