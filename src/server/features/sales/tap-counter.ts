import { sql } from 'drizzle-orm';
import { dateIn } from '../../../domain/time/wall-clock.ts';
import type { Clock } from '../../infra/clock.ts';
import type { Db } from '../../infra/db/database.ts';
import type { Log } from '../../infra/log.ts';
import { linkTaps, orderLinks } from './tables.ts';

/** The longest that a tap waits in memory, and so what a kill can lose. */
const STORE_AFTER_MS = 250;

export interface DayTaps {
  linkId: string;
  day: string;
  taps: number;
}

export type TapCounter = ReturnType<typeof createTapCounter>;

/** Adds taps up in memory and stores them together, so that a popular link does not cost a write for each tap. */
export function createTapCounter({ db, clock, log }: { db: Db; clock: Clock; log: Log }) {
  const waiting = new Map<string, DayTaps>();
  let timer: NodeJS.Timeout | undefined;
  let storing = Promise.resolve();

  function add({ linkId, day, taps }: DayTaps): void {
    const key = `${linkId} ${day}`;
    waiting.set(key, { linkId, day, taps: taps + (waiting.get(key)?.taps ?? 0) });
    timer ??= setTimeout(() => void flush(), STORE_AFTER_MS).unref();
  }

  /** Stores all that has been counted so far. Call it before the database is closed. */
  function flush(): Promise<void> {
    storing = storing.then(async () => {
      clearTimeout(timer);
      timer = undefined;
      const counted = [...waiting.values()];
      waiting.clear();
      if (counted.length === 0) return;
      await storeTaps(db, counted).catch((error: unknown) => {
        log.warn({ err: error }, 'Taps could not be stored, and will be tried again');
        counted.forEach(add);
      });
    });
    return storing;
  }

  return {
    count: (linkId: string, timeZone: string) => add({ linkId, day: dateIn(clock(), timeZone), taps: 1 }),
    flush,
  };
}

/** It skips links that are being deleted and writes in one order, so it needs no lock on their workspaces. */
export async function storeTaps(db: Db, counted: DayTaps[]): Promise<void> {
  await db.execute(sql`
    insert into ${linkTaps} (link_id, workspace_id, day, taps)
    select link.id, link.workspace_id, given.day, given.taps
    from jsonb_to_recordset(${JSON.stringify(counted)}::jsonb) as given ("linkId" uuid, day date, taps int)
    join ${orderLinks} link on link.id = given."linkId"
    order by link.id, given.day
    for key share of link skip locked
    on conflict (link_id, day) do update set taps = link_taps.taps + excluded.taps`);
}
