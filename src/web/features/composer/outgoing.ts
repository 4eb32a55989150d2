import type { MediaItem } from '../../../contract/media.ts';
import type { PostView } from '../../../contract/posts.ts';
import { checkPost, missingFrom, type InstallAbilities } from '../../../domain/networks/check-post.ts';
import type { PostOptions } from '../../../domain/networks/post-content.ts';
import { campaignOf, tagLinks, withoutTags } from '../../../domain/posts/link-tags.ts';
import { countedText } from '../../../domain/sales/order-line.ts';
import { mediaFacts } from '../../networks/media-facts.ts';
import type { Account } from './accounts.ts';
import { BLANK_DRAFT, NO_OVERRIDES, type Draft, type Overrides } from './draft.ts';

interface Words {
  text: string;
  options: PostOptions;
}

/** Exactly what one account will be sent, tags included, and what stands in its way. */
export interface Outgoing extends Words {
  account: Account;
  own: Overrides;
  media: MediaItem[];
  problems: string[];
  missing: string[];
}

export const ownOf = ({ own }: Draft, { key, network }: Account): Overrides =>
  own[key] ?? own[network] ?? NO_OVERRIDES;

export function withOwn(draft: Draft, account: Account, part: Partial<Overrides>): Partial<Draft> {
  return { own: { ...draft.own, [account.key]: { ...ownOf(draft, account), ...part } } };
}

export function outgoingTo(account: Account, draft: Draft, abilities: InstallAbilities): Outgoing {
  const { network } = account;
  const { campaign } = draft;
  const typed = uncheckedTo(account, draft);
  const words = campaign === null ? typed : mapTexts(typed, (text) => tagLinks(text, network, campaign));
  const content = { ...words, media: typed.media.map(mediaFacts) };
  const problems = checkPost(network, content, abilities);
  return { ...typed, ...words, problems, missing: missingFrom(network, content) };
}

/** The same as typed, with no tags and no checks, for while the parsers that those need are not here. */
export function uncheckedTo(account: Account, draft: Draft): Outgoing {
  const own = ownOf(draft, account);
  const [text, media] = [own.text ?? draft.text, own.media ?? draft.media];
  const options = draft.orderLink ? { orderLink: true, ...own.options } : own.options;
  return { account, own, text, media, options, problems: [], missing: [] };
}

/** Its text as its length is counted, with room for its order link. */
export const countedOf = ({ account, text, media, options }: Outgoing) =>
  countedText(account.network, { text, media: media.map(mediaFacts), options });

/** A saved post as a draft again: what is still to go out, with its UTM tags turned back into a setting. */
export function draftOf(post: PostView): Draft {
  const open = post.deliveries
    .filter(({ editable }) => editable)
    .map((delivery) => ({
      ...delivery,
      key: delivery.channelId ?? delivery.network,
      text: delivery.text ?? post.postText,
    }));
  const campaign = sharedCampaign(open);
  const untag = campaign === null ? (text: string) => text : withoutTags;
  const shared = untag(post.postText);
  const orderLink = open.some(({ options }) => options.orderLink);
  const own = open.map((delivery): [string, Overrides] => {
    const { text, options } = mapTexts(delivery, untag);
    const chosen = orderLink ? { orderLink: false, ...options } : options;
    return [delivery.key, { text: text === shared ? null : text, media: delivery.media, options: chosen }];
  });
  const waiting = open.find(({ state }) => state === 'scheduled');
  const isDraft = open.some(({ state }) => state === 'draft');
  return {
    ...BLANK_DRAFT,
    text: shared,
    media: post.media,
    chosen: open.map(({ key }) => key),
    own: Object.fromEntries(own),
    campaign,
    orderLink,
    productIds: post.productIds,
    timing: waiting ? 'time' : isDraft ? 'draft' : 'slot',
    time: (waiting ?? post).scheduledTime,
    version: post.version,
    base: post,
  };
}

/** Null unless taking the tags off and putting them on again gives every account the same text. */
function sharedCampaign(sent: (Words & Pick<Account, 'network'>)[]): string | null {
  const texts = sent.flatMap((words) => textsOf(words).map((text) => ({ text, network: words.network })));
  const campaign = campaignOf(texts.map(({ text }) => text).join('\n'));
  if (campaign === null) return null;
  return texts.every(({ text, network }) => tagLinks(withoutTags(text), network, campaign) === text)
    ? campaign
    : null;
}

export function textsOf({ text, options: { link = '', firstComment = '', thread = [] } }: Words): string[] {
  return [text, link, firstComment, ...thread];
}

function mapTexts({ text, options }: Words, change: (text: string) => string): Words {
  const { link, firstComment, thread } = options;
  return {
    text: change(text),
    options: {
      ...options,
      ...(link && { link: change(link) }),
      ...(firstComment && { firstComment: change(firstComment) }),
      ...(thread && { thread: thread.map(change) }),
    },
  };
}
