import { formatOf } from '../networks/formats.ts';
import { isNetwork, type Outlet } from '../networks/network.ts';
import type { PostContent } from '../networks/post-content.ts';
import { RULES } from '../networks/rules.ts';

// A post's link is made when it is sent. Until then, this one is counted in its place.
const STAND_IN = 'Order here: https://wa.me/254700000000?text=Order%20ref%20XX000';

/** What a post gets under its text: its order link, a pointer to the bio where links cannot be tapped, or nothing. */
export function orderLineKind(network: Outlet, post: Omit<PostContent, 'text'>): 'link' | 'bio' | undefined {
  const rules = RULES[network];
  const format = formatOf(rules.formats, post);
  if (!post.options?.orderLink || format?.bare) return undefined;
  return rules.inertLinks || format?.inertLinks ? 'bio' : 'link';
}

/** The text that must fit the network. A pointer to the bio, or a link on a Status, is only added where there is room. */
export const countedText = (network: Outlet, post: PostContent): string =>
  withOrderLine(post.text, isNetwork(network) && orderLineKind(network, post) === 'link' ? STAND_IN : null);

export const withOrderLine = (text: string, line: string | null | undefined): string =>
  line ? `${text}${text && '\n\n'}${line}` : text;
