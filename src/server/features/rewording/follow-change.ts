import { isNotNull, sql } from 'drizzle-orm';
import type { FactEffect } from '../../../contract/facts.ts';
import { sameName } from '../../../domain/brand/products.ts';
import { CONTACTS, type Facts } from '../../../domain/facts/stated.ts';
import { untruthsOf } from '../../../domain/facts/untruths.ts';
import { countOf } from '../../../domain/text/words.ts';
import type { Actor } from '../access/actor.ts';
import type { Copy } from '../posts/facts/copy.ts';
import { loadWaiting, type PostCopies } from '../posts/facts/load-copies.ts';
import { calendarOf, loadFacts, type WorkspaceFacts } from '../posts/facts/load-facts.ts';
import { changesWords, revise, type Revision } from '../posts/facts/revisions.ts';
import { updateStaleHolds } from '../posts/facts/update-stale-holds.ts';
import { notifyOfPosts } from '../posts/notify-of-posts.ts';
import { deliveries } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { giveWayToFillers } from './draft-displaced.ts';
import { rewordCopy } from './reword-copy.ts';
import { storeRevisions } from './store-revisions.ts';

export interface Followed {
  revisions: Revision[];
  /** The posts that the change makes untrue and that cannot be updated safely. */
  held: PostCopies[];
}

/** The deliveries that state something in which the two differ. Nothing, if they do not. */
function statingChange(before: Facts, after: Facts) {
  const byId = new Map(after.products.map((product) => [product.id, product]));
  const ids = before.products.flatMap(({ id, name, price, soldOut }) => {
    const now = byId.get(id);
    return now && sameName(now.name, name) && now.price === price && now.soldOut === soldOut ? [] : id;
  });
  const contacts = CONTACTS.filter((contact) => before.contacts[contact] !== after.contacts[contact]);
  if (ids.length + contacts.length === 0) return undefined;
  return sql`(${isNotNull(deliveries.stated)} and (jsonb_exists_any(${deliveries.stated} -> 'contacts', ${sql.param(contacts)}::text[])
    or jsonb_exists_any(jsonb_path_query_array(${deliveries.stated}, '$.products[*].id'), ${sql.param(ids)}::text[])))`;
}

/** What a change of the facts would do to the posts that wait. It writes nothing. */
export async function planChange(
  { db, config, clock }: Services,
  workspace: Workspace,
  { before, after: facts }: { before: Facts; after: WorkspaceFacts },
  { lock = false } = {},
): Promise<Followed> {
  const which = statingChange(before, facts);
  const calendar = calendarOf(clock(), workspace.timeZone);
  const plan: Followed = { revisions: [], held: [] };
  for (const waiting of which ? await loadWaiting(db, workspace.id, which, { lock }) : []) {
    const when = calendar(waiting.post.scheduledAt);
    const newIn = ({ stated }: Copy) => {
      const old = new Set(untruthsOf(stated, before, when.day).map(({ key }) => key));
      return untruthsOf(stated, facts, when.day).flatMap(({ key }) => (old.has(key) ? [] : key));
    };
    if (waiting.open.every(({ copy }) => newIn(copy).length === 0)) continue;
    const revision = revise(waiting, (copy, { network }) => {
      const keys = newIn(copy);
      const reworded = rewordCopy({ config, facts, network }, copy, when, ({ key }) => keys.includes(key));
      return reworded?.isSafe ? reworded.copy : undefined;
    });
    if (revision) plan.revisions.push(revision);
    else plan.held.push(waiting);
  }
  return plan;
}

/**
 * Brings the waiting posts in line with the facts, which this transaction has changed from `before`. The texts
 * commit with the change, and so does the note that a poster must be redrawn before its post may go.
 */
export async function followChange(services: Services, actor: Actor, before: Facts): Promise<Followed> {
  const { db } = services;
  const { workspace } = actor;
  const after = await loadFacts(db, workspace.id);
  const which = statingChange(before, after);
  if (!which) return { revisions: [], held: [] };
  const followed = await planChange(services, workspace, { before, after }, { lock: true });
  await storeRevisions(services, actor, followed.revisions);
  await giveWayToFillers(services, workspace.id, { before, after });
  await updateStaleHolds(services, workspace, undefined, after);
  if (followed.held.length > 0)
    await notifyOfPosts(services, workspace.id, {
      title: `${countOf(followed.held.length, 'post')} held as out of date`,
      body: 'A product or a contact has changed, and these could not be updated safely. In the Scheduler, mend them or send them anyway.',
    });
  return followed;
}

export function effectOf({ revisions, held }: Followed): FactEffect {
  const updated = revisions.filter(changesWords);
  const [example = null] = updated.flatMap(({ of, copies }) =>
    of.open.flatMap(({ copy: { text } }, at) => {
      const after = copies[at]?.text ?? text;
      return after === text ? [] : { before: text, after };
    }),
  );
  const toApprove = updated.filter(({ of }) => of.post.approval === 'approved').length;
  return { updated: updated.length, held: held.length, toApprove, example };
}
