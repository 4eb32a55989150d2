import { and, arrayContains, eq, isNotNull, or, type SQL } from 'drizzle-orm';
import { NO_FACTS, restsOnFacts, type Facts } from '../../../../domain/facts/stated.ts';
import { allUntruths, reasonsOf } from '../../../../domain/facts/untruths.ts';
import { HOLDS } from '../../../../domain/posts/delivery.ts';
import { after, MINUTE } from '../../../../domain/time/durations.ts';
import type { Services } from '../../services.ts';
import type { Workspace } from '../../workspaces/workspaces.ts';
import { storeFactChecks } from '../deliveries/stale.ts';
import { deliveries } from '../tables.ts';
import { calendarOf, loadFacts } from './load-facts.ts';

/** A post that has been held for longer than this past its time is not sent merely because it is true again. */
const STILL_ON_TIME = 10 * MINUTE;

/**
 * Sets or lifts the hold `stale` on these scheduled deliveries, by today's facts and each one's time. Call it with
 * the workspace locked, after whatever changed their words, their times or the facts. Gives the posts that are held.
 */
export async function updateStaleHolds(
  services: Services,
  workspace: Pick<Workspace, 'id' | 'timeZone'>,
  which: SQL | undefined,
  known?: Facts,
): Promise<Set<string>> {
  const { db, clock } = services;
  const { id, postId, stated, scheduledAt, holds, problem } = deliveries;
  const rows = await db
    .select({ id, postId, stated, scheduledAt, holds, problem })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.workspaceId, workspace.id),
        eq(deliveries.state, 'scheduled'),
        or(isNotNull(stated), arrayContains(holds, ['stale'])),
        which,
      ),
    )
    .for('update');
  const needsFacts = rows.some((row) => restsOnFacts(row.stated));
  const facts = known ?? (needsFacts ? await loadFacts(db, workspace.id) : NO_FACTS);
  const when = calendarOf(clock(), workspace.timeZone);

  const held = new Set<string>();
  const changes = rows.flatMap((row) => {
    const all = row.stated ? allUntruths(row.stated, facts, when(row.scheduledAt).day) : [];
    // A choice to send it anyway ends with its cause, so that a product that sells out again holds it again.
    const accepted = row.stated?.accepted.filter((key) => all.some((one) => one.key === key)) ?? [];
    const reasons = reasonsOf(all.filter(({ key }) => !accepted.includes(key))).join(' ') || null;
    if (reasons) held.add(row.postId);
    const wasStale = row.holds.includes('stale');
    const isSame = reasons ? wasStale && reasons === row.problem : !wasStale;
    if (isSame && accepted.length === (row.stated?.accepted.length ?? 0)) return [];
    const isMissed = wasStale && !reasons && row.scheduledAt < after(clock(), -STILL_ON_TIME);
    const has = { stale: reasons !== null, late: isMissed || row.holds.includes('late') };
    return {
      id: row.id,
      holds: HOLDS.filter((hold) =>
        hold === 'stale' || hold === 'late' ? has[hold] : row.holds.includes(hold),
      ),
      problem: reasons ?? (wasStale ? null : row.problem),
      accepted,
      isMissed,
    };
  });
  await storeFactChecks(
    services,
    'facts',
    changes.filter(({ isMissed }) => !isMissed),
  );
  await storeFactChecks(
    services,
    'missed-while-stale',
    changes.filter(({ isMissed }) => isMissed),
  );
  return held;
}
