import { sql, type SQL } from 'drizzle-orm';
import type { LogEntry, Outcome } from '../../../../domain/posts/delivery.ts';
import { deliveries } from '../tables.ts';

const MAX_ENTRIES = 30;

/** The delivery's log with one more line. It lives in the row, so it costs no statement and cannot disagree with the state. */
export function logged(at: Date, outcome: Outcome, detail: string | null = null) {
  return withLogLine(sql`${JSON.stringify(logLine(at, outcome, detail))}::jsonb`);
}

export function logLine(at: Date, outcome: Outcome, detail: string | null = null): [LogEntry] {
  return [{ at: at.toISOString(), outcome, detail }];
}

export function withLogLine(line: SQL): SQL {
  const { log } = deliveries;
  return sql`(case when jsonb_array_length(${log}) < ${MAX_ENTRIES} then ${log} else ${log} - 0 end) || ${line}`;
}
