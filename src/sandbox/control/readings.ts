import type { FastifyInstance } from 'fastify';
import type { Comment } from '../core/comment-store.ts';
import { firstCommentsOn, isOwn } from '../core/comments.ts';
import { countOf } from '../core/counters.ts';
import { FAULTS } from '../core/faults.ts';
import { originOf } from '../core/request.ts';
import type { World } from '../core/world.ts';
import { messagesIn } from '../mail/messages.ts';
import { NETWORKS } from '../networks/profiles.ts';
import { billOf } from '../networks/x/bill.ts';
import { mediaPath } from '../pages/paths.ts';

const CALLS = ['refresh', 'publish', 'revoke', 'upload', 'comment', 'reply'];

export function serveReadings(app: FastifyInstance, world: World): void {
  app.get('/posts', (request) =>
    world.posts.oldestFirst().map((post) => ({
      id: post.id,
      key: post.key,
      network: post.account.network,
      account: post.account.handle,
      format: post.format ?? 'post',
      title: post.title ?? null,
      text: post.text,
      link: post.link,
      privacy: post.privacy,
      options: post.options,
      cover: post.cover && originOf(request) + mediaPath(world, post.cover),
      replyTo: post.replyTo ?? null,
      comments: firstCommentsOn(world, post).map(({ text }) => text),
      media: post.media.map((item) => ({
        url: originOf(request) + mediaPath(world, item),
        type: item.type,
        sha256: item.file.split('.')[0],
        altText: item.altText,
      })),
      publishedAt: isoTime(post.publishedAt),
      editedAt: post.editedAt && isoTime(post.editedAt),
      elsewhere: post.elsewhere,
    })),
  );

  app.get('/comments', () =>
    world.comments.oldestFirst().map((comment) => ({
      ...entry(comment, comment.writtenAt),
      postId: comment.postId ?? null,
      parentId: comment.parentId ?? null,
      author: comment.author.name,
      own: isOwn(comment),
      hidden: comment.hidden ?? false,
      liked: comment.liked ?? false,
    })),
  );
  app.get('/replies', () => repliesIn(world));
  app.get('/x/bill', () => billOf(world));

  app.get('/mail', () => messagesIn(world).map(({ to, subject, text }) => ({ to, subject, text })));

  const countsOf = (names: readonly string[]) =>
    Object.fromEntries(
      NETWORKS.map((network) => [
        network,
        Object.fromEntries(names.map((name) => [name, countOf(world, `${network}.${name}`)])),
      ]),
    );
  app.get('/calls', () => countsOf(CALLS));
  app.get('/faults', () => countsOf(FAULTS));
}

/** What the accounts said to visitors. First comments and the parts of a thread answer nobody. */
function repliesIn(world: World) {
  const comments = world.comments
    .oldestFirst()
    .filter((comment) => isOwn(comment) && comment.answers)
    .map((comment) => ({
      ...entry(comment, comment.writtenAt),
      private: false,
      answers: comment.answers,
      to: world.comments.find(comment.answers ?? '')?.author.name ?? null,
      inApp: comment.inApp ?? false,
    }));
  const messages = world.messages
    .oldestFirst()
    .filter((message) => message.isOwn)
    .map((message) => ({
      ...entry(message, message.sentAt),
      private: true,
      answers: message.answers ?? null,
      to: message.visitor.name,
      inApp: message.clientId === undefined,
    }));
  // Every id ends in a serial number of 19 digits, which orders what was sent at one time.
  const order = ({ time, id }: { time: string; id: string }) => time + id.slice(-19);
  return [...comments, ...messages].toSorted((a, b) => order(a).localeCompare(order(b)));
}

function entry({ id, key, account, text }: Pick<Comment, 'id' | 'key' | 'account' | 'text'>, time: number) {
  return { id, key, network: account.network, account: account.handle, text, time: isoTime(time) };
}

function isoTime(time: number): string {
  return new Date(time).toISOString();
}
