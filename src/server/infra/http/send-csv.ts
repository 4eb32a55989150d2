import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { csvFile, type CsvColumns } from '../../../domain/csv.ts';

/** Streams a download. The name is ours, never a user's. */
export function sendCsv<Row>(
  reply: FastifyReply,
  name: string,
  columns: CsvColumns<Row>,
  rows: Iterable<Row> | AsyncIterable<Row>,
): FastifyReply {
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}.csv"`)
    .send(Readable.from(csvFile(columns, rows), { objectMode: false }));
}
