import { and, eq } from 'drizzle-orm';
import { conflict } from '../../infra/errors.ts';
import type { Actor } from '../access/actor.ts';
import { recordEvent } from '../events/record-event.ts';
import { personOf } from '../posts/approval-events.ts';
import { findPost, addToHistory } from '../posts/history.ts';
import { postHistory } from '../posts/tables.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';

const MAX_COMMENTS = 200;

export function addComment(outer: Services, actor: Actor, postId: string, text: string): Promise<void> {
  return withWorkspaceLock(outer, actor.workspace.id, async (services) => {
    const { db } = services;
    await findPost(db, actor.workspace.id, postId);
    const ofPost = eq(postHistory.postId, postId);
    if ((await db.$count(postHistory, and(ofPost, eq(postHistory.kind, 'comment')))) >= MAX_COMMENTS)
      throw conflict('too_many_notes', `A post can have at most ${MAX_COMMENTS} team notes.`);
    await addToHistory(services, actor, postId, 'comment', { note: text });
    const data = { postId, by: personOf(actor), note: text };
    await recordEvent(services, actor.workspace.id, { type: 'approval.noted', data });
  });
}
