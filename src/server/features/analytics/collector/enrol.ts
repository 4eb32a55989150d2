import { sql } from 'drizzle-orm';
import { after, DAY } from '../../../../domain/time.ts';
import { channels } from '../../channels/tables.ts';
import { deliveries } from '../../posts/tables.ts';
import type { Services } from '../../services.ts';
import { workspaces } from '../../workspaces/tables.ts';
import { channelReads, postFigures } from '../tables.ts';
import { FIRST_READ_AGE, LAST_READ_AGE } from './read-times.ts';

/**
 * Gives new channels and newly published deliveries their first due time. Publishing knows nothing of
 * this, so nothing here can fail a post. `recent` stays on an index; `all` finds posts that went out very late.
 */
export async function enrol({ db, clock }: Services, reach: 'recent' | 'all'): Promise<void> {
  const now = clock();
  await db.execute(sql`
    insert into ${channelReads} (channel_id, not_before, followers_due_at)
    select id, ${now}::timestamptz, ${now}::timestamptz from ${channels}
    where status = 'active' and not exists (select from ${channelReads} where channel_id = ${channels.id})
    on conflict do nothing`);

  const scheduledSince = reach === 'recent' ? after(now, -DAY) : new Date(0);
  await db.execute(sql`
    insert into ${postFigures} (delivery_id, workspace_id, channel_id, sandbox, published_at, due_at)
    select ${deliveries.id}, ${deliveries.workspaceId}, ${deliveries.channelId}, ${deliveries.sandbox},
      ${deliveries.publishedAt}, ${deliveries.publishedAt} + ${`${FIRST_READ_AGE} ms`}::interval
    from ${deliveries}
    where ${deliveries.workspaceId} = any (array(select id from ${workspaces}))
      and ${deliveries.state} = 'published' and ${deliveries.scheduledAt} >= ${scheduledSince}
      and ${deliveries.publishedAt} >= ${after(now, -LAST_READ_AGE)}
      and ${deliveries.remoteId} is not null and ${deliveries.channelId} is not null
      and not exists (select from ${postFigures} where delivery_id = ${deliveries.id})
    on conflict do nothing`);
}
