import type { Comment } from '../../core/comment-store.ts';
import { takesComments } from '../../core/comments.ts';
import type { World } from '../../core/world.ts';
import { googleTime, withParts } from './videos.ts';

/** A thread brings only some of its replies. */
const REPLIES_IN_A_THREAD = 5;

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;', '\n': '<br>' };

export type Asked = { parts: string[]; isPlainText: boolean };

export function viewThread(world: World, comment: Comment, asked: Asked) {
  const replies = publishedReplies(world, comment);
  const inFull = (item: Comment) => viewComment(item, { ...asked, parts: ['snippet'] });
  return withParts('commentThread', comment.id, asked.parts, {
    snippet: {
      channelId: comment.account.id,
      videoId: comment.postId,
      topLevelComment: inFull(comment),
      totalReplyCount: replies.length,
      canReply: takesReplies(world, comment),
      isPublic: !comment.hidden,
    },
    replies: replies.length > 0 ? { comments: replies.slice(0, REPLIES_IN_A_THREAD).map(inFull) } : undefined,
  });
}

export function viewComment(comment: Comment, { parts, isPlainText }: Asked) {
  const { id, account, author, text, writtenAt } = comment;
  return withParts('comment', id, parts, {
    snippet: {
      channelId: account.id,
      videoId: comment.postId,
      parentId: comment.parentId,
      textDisplay: isPlainText ? text : asHtml(text),
      // Google promises the original text to its author alone.
      textOriginal: author.id === account.id ? text : undefined,
      authorDisplayName: `@${author.handle}`,
      authorChannelId: { value: author.id },
      likeCount: 0,
      moderationStatus: comment.hidden ? 'heldForReview' : undefined,
      publishedAt: googleTime(writtenAt),
      updatedAt: googleTime(comment.editedAt ?? writtenAt),
    },
  });
}

export function publishedReplies(world: World, comment: Comment): Comment[] {
  return world.comments.under(comment).filter(({ hidden }) => !hidden);
}

export function takesReplies(world: World, { postId = '', hidden }: Comment): boolean {
  const post = world.posts.find(postId);
  return post !== undefined && takesComments(post) && !hidden;
}

function asHtml(text: string): string {
  return Object.entries(ENTITIES).reduce((html, [plain, entity]) => html.replaceAll(plain, entity), text);
}
