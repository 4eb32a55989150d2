import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { csvFile, type CsvColumns } from '../../../domain/text/csv.ts';
import { attachment } from './attachment.ts';

export function sendCsv<Row>(
  reply: FastifyReply,
  name: string,
  columns: CsvColumns<Row>,
  rows: Iterable<Row> | AsyncIterable<Row>,
): FastifyReply {
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', attachment(`${name}.csv`))
    .send(Readable.from(csvFile(columns, rows), { objectMode: false }));
}
