import { checkText } from '../../../domain/networks/check-post.ts';
import type { Network } from '../../../domain/networks/network.ts';
import type { Brief } from '../../../domain/planning/brief.ts';
import { countedText } from '../../../domain/sales/order-line.ts';

/** `checkText` for a written post, which may get a picture, and leaves room for the order link that its brief asks for. */
export const checkWithLink = ({ orderLink = false }: Brief, network: Network, text: string): string[] =>
  checkText(network, countedText(network, { text, media: [], options: { orderLink } }), true);
