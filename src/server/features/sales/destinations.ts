import type { Language } from '../../../domain/brand/brand.ts';
import { orderMessage } from '../../../domain/sales/order-words.ts';
import { readPhone } from '../../../domain/text/phone.ts';
import type { OrderLink } from './tables.ts';

/** Where a business takes orders today. Either may be empty. */
interface Places {
  whatsapp: string;
  website: string;
}

type Link = Pick<OrderLink, 'opens' | 'reference' | 'productName'>;

/** Where a tap on a counted link leads. It follows the business's number, so a change reaches posts that are out. */
export const destinationOf = (link: Link, places: Places, language: Language) =>
  addressOf(link, places, orderMessage(language, link.productName, link.reference));

/** The link itself, where taps cannot be counted. A post shows it in full, so its message is only the reference. */
export const plainAddress = (link: Link, places: Places) =>
  addressOf(link, places, `Order ref ${link.reference}`);

/** A link whose own place has since been removed opens the other, so that old posts still bring orders. */
function addressOf({ opens, reference }: Link, { whatsapp, website }: Places, message: string) {
  const phone = readPhone(whatsapp);
  if (website && (opens === 'website' || !phone)) {
    const address = new URL(website);
    const name = address.searchParams.has('ref') ? 'order_ref' : 'ref';
    address.search += `${address.search && '&'}${name}=${reference}`;
    return address.href;
  }
  return phone && `https://wa.me/${phone}?text=${encodeURIComponent(message)}`;
}
