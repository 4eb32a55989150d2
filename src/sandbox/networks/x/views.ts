import { engagementOf, followersOf } from '../../core/engagement.ts';
import type { Post } from '../../core/posts.ts';
import { listOf, type Params } from '../../core/request.ts';
import { isRetired } from '../../core/settings.ts';
import { DAY } from '../../core/time.ts';
import type { World } from '../../core/world.ts';
import { avatarPath } from '../../pages/paths.ts';
import type { Account } from '../profiles.ts';
import { invalidRequest } from './errors.ts';
import { mediaKey } from './media.ts';
import { loadParser, storedText } from './text.ts';

const POST_FIELDS =
  `id text attachments author_id conversation_id created_at entities in_reply_to_user_id lang
  public_metrics non_public_metrics reply_settings`.split(/\s+/);

const USER_FIELDS = `id name username created_at description profile_image_url protected public_metrics
  subscription_type url verified`.split(/\s+/);

/** X is renaming "tweet" to "post". The sandbox answers in the spelling that it was asked in. */
export async function postViewer(world: World, reader: Account, query: Params) {
  const parser = await loadParser();
  const noun = 'post.fields' in query ? 'post' : 'tweet';
  const renamed = [`referenced_${noun}s`, `note_${noun}`, `edit_history_${noun}_ids`];
  const asked = askedFields(world, query, `${noun}.fields`, [...POST_FIELDS, ...renamed]);

  return (post: Post) => {
    const { text, urls } = storedText(parser, post);
    const figures = engagementOf(world, post);
    const seesPrivate = post.account.id === reader.id && world.now() - post.publishedAt < 30 * DAY;
    const privateMetrics = {
      impression_count: figures.views,
      url_link_clicks: figures.clicks,
      user_profile_clicks: figures.saves,
      engagements: figures.interactions,
    };
    const optional = {
      created_at: new Date(post.publishedAt).toISOString().replace(/\d{3}Z$/, '000Z'),
      author_id: post.account.id,
      conversation_id: post.threadId ?? post.id,
      in_reply_to_user_id: post.replyTo && post.account.id,
      [`referenced_${noun}s`]: post.replyTo && [{ type: 'replied_to', id: post.replyTo }],
      entities: urls.length > 0 ? { urls } : undefined,
      attachments: post.media.length > 0 ? { media_keys: post.media.map(mediaKey) } : undefined,
      public_metrics: withoutRetired(world, {
        like_count: figures.likes,
        reply_count: figures.comments + world.posts.repliesTo(post).length,
        [`re${noun}_count`]: figures.shares,
        quote_count: 0,
        bookmark_count: figures.saves,
        impression_count: figures.views,
      }),
      non_public_metrics: seesPrivate ? withoutRetired(world, privateMetrics) : undefined,
    };
    return { id: post.id, text, [`edit_history_${noun}_ids`]: [post.id], ...pick(optional, asked) };
  };
}

export function viewUser(world: World, account: Account, query: Params, origin: string) {
  const optional = {
    description: 'A sample account in the sandbox.',
    profile_image_url: origin + avatarPath(world, account),
    protected: false,
    verified: false,
    subscription_type: 'None',
    public_metrics: withoutRetired(world, {
      followers_count: followersOf(account, world.now()),
      following_count: 40,
      listed_count: 0,
      tweet_count: world.posts.newestOf(account).length,
    }),
  };
  const asked = askedFields(world, query, 'user.fields', USER_FIELDS);
  return { id: account.id, name: account.name, username: account.handle, ...pick(optional, asked) };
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
