import type { Comment } from '../../core/comment-store.ts';
import { isOwn } from '../../core/comments.ts';
import type { Post } from '../../core/posts.ts';
import type { World } from '../../core/world.ts';
import type { Account, Person } from '../profiles.ts';

/** On X an account's posts, its visitors' replies and its answers to them are one kind of object. */
export type Tweet = Pick<Post, 'id' | 'text' | 'media' | 'publishedAt' | 'replyTo'> & {
  author: Person;
  conversationId: string;
  repliedUser?: Person;
  /** The people whose names X puts before the text. */
  addressed: Person[];
  /** Present for an account's own post, which has figures. */
  post?: Post;
};

export function findTweet(world: World, id: string): Tweet | undefined {
  const post = world.posts.find(id);
  if (post?.account.network === 'x') return tweetOfPost(post);
  const comment = world.comments.find(id);
  return comment?.account.network === 'x' ? tweetOfComment(world, comment) : undefined;
}

export function timelineOf(world: World, account: Account): Tweet[] {
  const answers = world.comments.under(account).filter(isOwn);
  const posts = world.posts.newestOf(account).map(tweetOfPost);
  return newestFirst([...posts, ...answers.map((answer) => tweetOfComment(world, answer))]);
}

export function mentionsOf(world: World, account: Account): Tweet[] {
  const mentions = world.comments.under(account).filter((comment) => !isOwn(comment));
  return newestFirst(mentions.map((mention) => tweetOfComment(world, mention)));
}

export function tweetOfPost(post: Post): Tweet {
  const { account: author, threadId = post.id, replyTo } = post;
  const repliedUser = replyTo ? author : undefined;
  return { ...post, post, author, conversationId: threadId, repliedUser, addressed: [] };
}

export function tweetOfComment(world: World, comment: Comment): Tweet {
  const { id, text, author, account, postId, parentId } = comment;
  const replyTo = parentId ?? postId;
  const repliedUser = parentId ? world.comments.find(parentId)?.author : postId ? account : undefined;
  const people = repliedUser && repliedUser.id !== account.id ? [repliedUser, account] : [account];
  return {
    id,
    text,
    author,
    replyTo,
    repliedUser,
    media: [],
    publishedAt: comment.writtenAt,
    conversationId: conversationIdOf(world, comment),
    addressed: people.filter((person) => person.id !== author.id && !mentions(text, person)),
  };
}

/** A name that X put before a reply between two visitors does not summon the account. */
export function summons(world: World, { parentId, text, account }: Comment): boolean {
  const parent = world.comments.find(parentId ?? '');
  return !parent || isOwn(parent) || mentions(text, account);
}

function mentions(text: string, { handle }: Person): boolean {
  return new RegExp(String.raw`@${handle}\b`, 'i').test(text);
}

function conversationIdOf(world: World, { id, postId, parentId }: Comment): string {
  if (postId) return world.posts.find(postId)?.threadId ?? postId;
  const parent = world.comments.find(parentId ?? '');
  return parent ? conversationIdOf(world, parent) : (parentId ?? id);
}

// Every id has 19 digits, so they sort as text.
function newestFirst(tweets: Tweet[]): Tweet[] {
  return tweets.toSorted((a, b) => (a.id < b.id ? 1 : -1));
}
