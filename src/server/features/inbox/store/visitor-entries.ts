import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray } from 'drizzle-orm';
import { groupBy } from '../../../../domain/group-by.ts';
import type { Db } from '../../../infra/db/database.ts';
import { insertMany } from '../../../infra/db/insert-many.ts';
import { idsOf } from '../../../infra/db/rows.ts';
import { hashToken } from '../../../infra/tokens.ts';
import type { Entry } from '../../../integrations/networks/inbox.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import { wholeSecond } from '../items.ts';
import { readQuestions } from '../read-questions.ts';
import { inboxItems, type Item } from '../tables.ts';
import { linkToOurPosts, storePosts } from './posts.ts';
import { earlyChangesOf } from './removals.ts';

export interface Written {
  entry: Entry;
  at: Date;
}

export interface Added extends Pick<Item, 'id' | 'kind' | 'threadId' | 'writtenAt'> {
  /** It had been taken out of the list, so it is no news. */
  isRestored: boolean;
}

type Content = ReturnType<typeof firstContent>;

/** Adds the items that are new, and brings the others up to date. `written` is oldest first. */
export async function storeVisitorEntries(
  db: Db,
  channel: NetworkChannel,
  written: Written[],
): Promise<Added[]> {
  if (written.length === 0) return [];
  const byHash = groupBy(written, ({ entry }) => hashToken(entry.remoteId));
  const hashes = [...byHash.keys()];
  const stored = await db
    .select()
    .from(inboxItems)
    .where(and(eq(inboxItems.channelId, channel.id), inArray(inboxItems.remoteHash, hashes)));
  const known = new Map(stored.map((item) => [item.remoteHash, item]));
  const early = await earlyChangesOf(db, channel, hashes);

  const fresh: (typeof inboxItems.$inferInsert)[] = [];
  const added: Added[] = [];
  for (const [remoteHash, versions] of byHash) {
    const [item, before, first] = [known.get(remoteHash), early.get(remoteHash), versions[0]];
    if (!first || before?.change === 'deleted' || item?.gone === 'deleted') continue;
    if (item && !item.gone) {
      const content = versions.reduce(withVersion, item);
      if (differs(content, item))
        await db.update(inboxItems).set(contentIn(content)).where(eq(inboxItems.id, item.id));
      continue;
    }
    // A list that lacked it may only have been behind, which a later sighting proves.
    if (item?.gone === 'unlisted' && !versions.some(({ at }) => at > item.textAt)) continue;

    const hiding = before && { hidden: before.change === 'hidden', flagsAt: before.at };
    const content = versions.reduce(withVersion, { ...firstContent(first), ...hiding });
    const { kind, writtenAt } = first.entry;
    const id = item?.id ?? randomUUID();
    const { id: channelId, workspaceId, network, sandbox } = channel;
    if (item)
      await db
        .update(inboxItems)
        .set({ ...content, gone: null })
        .where(eq(inboxItems.id, id));
    else
      fresh.push({
        ...content,
        id,
        workspaceId,
        channelId,
        network,
        sandbox,
        kind,
        remoteHash,
        writtenAt,
        state: 'open',
      });
    added.push({ id, kind, writtenAt, threadId: content.threadId, isRestored: item !== undefined });
  }

  await insertMany(db, inboxItems, fresh);
  await storePosts(
    db,
    channel,
    written.flatMap(({ entry }) => entry.post ?? []),
  );
  if (added.some(({ kind }) => kind !== 'message'))
    await linkToOurPosts(db, inArray(inboxItems.id, idsOf(added)));
  return added;
}

function firstContent({ entry, at }: Written) {
  return {
    remoteId: entry.remoteId,
    threadId: entry.threadId,
    remotePostId: entry.post?.remoteId ?? null,
    authorId: entry.author.id,
    authorName: entry.author.name,
    text: entry.text,
    asks: readQuestions(entry.text),
    attachment: entry.attachment ?? null,
    url: entry.url ?? null,
    refuses: entry.refuses ?? [],
    edited: entry.edited ?? false,
    hidden: false,
    liked: false,
    textAt: at,
    flagsAt: new Date(0),
  };
}

/** A webhook and a reading each know things that the other does not, so a version never empties a field. */
function withVersion(known: Content, { entry, at }: Written): Content {
  const isCurrent = isNoOlder(at, known.textAt);
  const isEdit = isCurrent && entry.edited !== false && entry.text !== known.text;
  const { hidden = known.hidden, liked = known.liked } = isNoOlder(at, known.flagsAt) ? entry : {};
  return {
    ...known,
    remotePostId: known.remotePostId ?? entry.post?.remoteId ?? null,
    authorId: known.authorId ?? entry.author.id,
    authorName: entry.author.name ?? known.authorName,
    attachment: entry.attachment ?? known.attachment,
    url: entry.url ?? known.url,
    refuses: (isCurrent && entry.refuses) || known.refuses,
    ...(isEdit && { text: entry.text, asks: readQuestions(entry.text), edited: true, textAt: at }),
    ...((hidden !== known.hidden || liked !== known.liked) && { hidden, liked, flagsAt: at }),
  };
}

/** A time in whole seconds may stand for any moment of that second. */
function isNoOlder(time: Date, other: Date): boolean {
  return time >= (time.getMilliseconds() === 0 ? wholeSecond(other) : other);
}

const differs = (content: Content, item: Item) => !isDeepStrictEqual(contentIn(content), contentIn(item));

function contentIn(content: Content) {
  const { remotePostId, authorId, authorName, text, asks, attachment, url, refuses } = content;
  const { edited, hidden, liked, textAt, flagsAt } = content;
  return {
    remotePostId,
    authorId,
    authorName,
    text,
    asks,
    attachment,
    url,
    refuses,
    edited,
    hidden,
    liked,
    textAt,
    flagsAt,
  };
}
