import type { Language } from '../brand/brand.ts';
import { checkText } from '../networks/check-post.ts';
import type { Outlet } from '../networks/network.ts';
import type { PostContent } from '../networks/post-content.ts';
import { orderLineKind, withOrderLine } from './order-line.ts';

export const linkLine = (language: Language, address: string) =>
  `${language === 'sw' ? 'Agiza hapa:' : 'Order here:'} ${address}`;

export const bioLine = (language: Language) =>
  language === 'sw' ? 'Kuagiza, bofya link kwenye bio.' : 'To order, tap the link in our bio.';

/** What a customer finds typed in WhatsApp. */
export function orderMessage(language: Language, productName: string | null, reference: string): string {
  const wish = language === 'sw' ? 'Habari, ningependa kuagiza' : 'Hello, I would like to order';
  return `${wish}${productName ? ` ${productName}` : ''}. Ref ${reference}`;
}

/** How a business takes orders, which decides the line that its posts get. */
export interface Ordering {
  language: Language;
  /** What a new order link opens. Null if none can be made. */
  opens: 'whatsapp' | 'website' | null;
  published: boolean;
  website: string;
}

export const hasBioLink = ({ published, website }: Pick<Ordering, 'published' | 'website'>) =>
  published || website !== '';

/** A post's text as a preview shows it, before its link is made. */
export function previewedText(network: Outlet, post: PostContent, shop: Ordering): string {
  const kind = orderLineKind(network, post);
  if (kind === 'link') return withOrderLine(post.text, shop.opens && linkLine(shop.language, '[order link]'));
  if (!kind || !hasBioLink(shop)) return post.text;
  const text = withOrderLine(post.text, bioLine(shop.language));
  return checkText(network, text).length === 0 ? text : post.text;
}
