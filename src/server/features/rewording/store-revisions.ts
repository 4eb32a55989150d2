import { approvalAfter } from '../../../domain/posts/approval.ts';
import { idsOf } from '../../infra/db/rows.ts';
import type { Actor } from '../access/actor.ts';
import { recordApprovalWithdrawn } from '../posts/approval-events.ts';
import { isApprovalRequired } from '../posts/approval-rule.ts';
import { setApproval } from '../posts/approval-state.ts';
import { changesWords, writeRevisions, type Revision } from '../posts/facts/revisions.ts';
import { addToHistories } from '../posts/history.ts';
import { requireScopeToChange } from '../posts/may-change-post.ts';
import { nextVersion } from '../posts/update-posts.ts';
import type { Services } from '../services.ts';

/** Stores revisions as edits: each post gets a new version, and one that was approved needs approval again. */
export async function storeRevisions(services: Services, actor: Actor, revisions: Revision[]): Promise<void> {
  const { db } = services;
  for (const { of } of revisions)
    requireScopeToChange(
      actor,
      of.open.map(({ delivery }) => delivery),
    );
  await writeRevisions(services, revisions);
  const edited = revisions.filter(changesWords).map(({ of }) => of.post);
  if (edited.length === 0) return;

  await nextVersion(db, idsOf(edited));
  await addToHistories(services, actor, idsOf(edited), 'edited');

  const rule = {
    role: actor.role,
    isRequired: await isApprovalRequired(db, actor.workspace.id),
    isNewContent: true,
  };
  const asked = edited.filter(({ approval }) => approvalAfter(approval, rule) !== approval);
  if (asked.length === 0) return;
  const withdrawn = asked.filter(({ approval }) => approval === 'approved');
  await setApproval(services, idsOf(asked), 'pending');
  await addToHistories(services, actor, idsOf(withdrawn), 'withdrawn');
  await addToHistories(services, actor, idsOf(asked.filter((post) => !withdrawn.includes(post))), 'asked');
  await recordApprovalWithdrawn(services, actor, idsOf(asked));
}
