import { findAccount } from '../../core/accounts.ts';
import { engagementOf, followersOf } from '../../core/engagement.ts';
import { listOf, type Params } from '../../core/request.ts';
import { isRetired } from '../../core/settings.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { avatarPath } from '../../pages/paths.ts';
import type { Account, Person } from '../profiles.ts';
import { charge } from './bill.ts';
import { invalidRequest } from './errors.ts';
import { mediaKey } from './media.ts';
import { loadParser, storedText } from './text.ts';
import { findTweet, type Tweet } from './tweets.ts';

const POST_FIELDS =
  `id text attachments author_id conversation_id created_at display_text_range entities in_reply_to_user_id
  lang public_metrics non_public_metrics possibly_sensitive reply_settings`.split(/\s+/);

const USER_FIELDS = `id name username created_at description profile_image_url protected public_metrics
  subscription_type url verified`.split(/\s+/);

const EXPANSIONS = `author_id in_reply_to_user_id referenced_tweets.id referenced_posts attachments.media_keys
  entities.mentions.username`.split(/\s+/);

/** Who is reading, and what they asked for. */
export type Reader = { world: World; account: Account; clientId: string; query: Params; origin: string };

/** Gives a function that shows posts with their expansions, and charges for all that it shows. */
export async function postsViewer(reader: Reader) {
  const { world, clientId, query } = reader;
  const expansions = askedFields(world, query, 'expansions', EXPANSIONS);
  const expands = (name: string) => expansions.some((expansion) => expansion.startsWith(name));
  const view = await postViewer(reader, expansions);
  askedFields(world, query, 'user.fields', USER_FIELDS);

  return (tweets: Tweet[]) => {
    const users = distinct([
      ...(expands('author_id') ? tweets.map(({ author }) => author) : []),
      ...(expands('in_reply_to_user_id') ? tweets.flatMap(({ repliedUser }) => repliedUser ?? []) : []),
      ...(expands('entities.mentions') ? tweets.flatMap(({ addressed }) => addressed) : []),
    ]);
    const parents = distinct(
      expands('referenced_') ? tweets.flatMap(({ replyTo = '' }) => findTweet(world, replyTo) ?? []) : [],
    );
    charge(world, clientId, 'postRead', [...tweets, ...parents]);
    const includes = {
      users: unlessEmpty(users.map((user) => viewUser(reader, user))),
      [`${nounOf(query)}s`]: unlessEmpty(parents.map(view)),
    };
    return {
      data: unlessEmpty(tweets.map(view)),
      includes: users.length + parents.length > 0 ? includes : undefined,
    };
  };
}

export function viewUser({ world, clientId, query, origin }: Reader, person: Person) {
  const account = findAccount(world, 'x', person.id);
  const optional = {
    description: 'A sample account in the sandbox.',
    profile_image_url: account && origin + avatarPath(world, account),
    protected: false,
    verified: false,
    subscription_type: 'None',
    public_metrics: withoutRetired(world, {
      followers_count: account ? followersOf(account, world.now()) : 0,
      following_count: 40,
      listed_count: 0,
      tweet_count: account ? world.posts.newestOf(account).length : 0,
    }),
  };
  const asked = askedFields(world, query, 'user.fields', USER_FIELDS);
  charge(world, clientId, 'userRead', [person]);
  return { id: person.id, name: person.name, username: person.handle, ...pick(optional, asked) };
}

/** X leaves a key out rather than send an empty list. */
export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

async function postViewer(reader: Reader, expansions: string[]) {
  const { world, query } = reader;
  const parser = await loadParser();
  const noun = nounOf(query);
  const renamed = [`referenced_${noun}s`, `note_${noun}`, `edit_history_${noun}_ids`];
  const asked = [
    ...askedFields(world, query, `${noun}.fields`, [...POST_FIELDS, ...renamed]),
    // An expansion brings the field that it expands.
    ...expansions.map((expansion) => expansion.replace(/\..*/, '')),
  ];

  return (tweet: Tweet) => {
    const { id, replyTo, media, addressed } = tweet;
    const { text, urls } = storedText(parser, tweet);
    const mentions = parser
      .extractMentionsWithIndices(text)
      .map(({ screenName, indices: [start, end] }) => ({ start, end, username: screenName }));
    const namesLength = replyTo ? addressed.reduce((sum, { handle }) => sum + handle.length + 2, 0) : 0;
    const optional = {
      created_at: new Date(tweet.publishedAt).toISOString().replace(/\d{3}Z$/, '000Z'),
      author_id: tweet.author.id,
      conversation_id: tweet.conversationId,
      in_reply_to_user_id: tweet.repliedUser?.id,
      [`referenced_${noun}s`]: replyTo && [{ type: 'replied_to', id: replyTo }],
      display_text_range: [namesLength, Array.from(text).length],
      entities:
        urls.length + mentions.length > 0
          ? { urls: unlessEmpty(urls), mentions: unlessEmpty(mentions) }
          : undefined,
      attachments: media.length > 0 ? { media_keys: media.map(mediaKey) } : undefined,
      ...metricsOf(reader, tweet),
    };
    return { id, text, [`edit_history_${noun}_ids`]: [id], ...pick(optional, asked) };
  };
}

function metricsOf({ world, account, query }: Reader, { id, post, author, publishedAt }: Tweet) {
  const {
    likes = 0,
    shares = 0,
    saves = 0,
    views = 0,
    clicks = 0,
    interactions = 0,
  } = post ? engagementOf(world, post) : {};
  const replies = world.comments.under({ id }).filter(({ parentId, postId }) => (parentId ?? postId) === id);
  const seesPrivate = author.id === account.id && world.now() - publishedAt < 30 * DAY;
  const privateMetrics = {
    impression_count: views,
    url_link_clicks: clicks,
    user_profile_clicks: saves,
    engagements: interactions,
  };
  return {
    public_metrics: withoutRetired(world, {
      like_count: likes,
      reply_count: replies.length + (post ? world.posts.repliesTo(post).length : 0),
      [`re${nounOf(query)}_count`]: shares,
      quote_count: 0,
      bookmark_count: saves,
      impression_count: views,
    }),
    non_public_metrics: seesPrivate ? withoutRetired(world, privateMetrics) : undefined,
  };
}

/** X is renaming "tweet" to "post". The sandbox answers in the spelling that it was asked in. */
function nounOf(query: Params): string {
  return 'post.fields' in query ? 'post' : 'tweet';
}

function distinct<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

function askedFields(world: World, query: Params, parameter: string, known: string[]): string[] {
  const asked = listOf(query, parameter);
  const bad = asked.find((name) => !known.includes(name) || isRetired(world, name));
  if (bad) throw invalidRequest(`The \`${parameter}\` query parameter value [${bad}] is not valid`);
  return asked;
}

function pick(values: Record<string, unknown>, names: string[]) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
}

function withoutRetired(world: World, metrics: Record<string, number>) {
  return Object.fromEntries(Object.entries(metrics).filter(([name]) => !isRetired(world, name)));
}
