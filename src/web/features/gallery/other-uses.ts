import { countOf } from '../../../domain/text/words.ts';
import type { Output } from '../../api/client.ts';

const PRODUCTS_SHOWN = 3;

/** Each use of a file apart from saved posts, and what deleting the file does to it. */
export function otherUses({
  products,
  inReview,
  onPosters,
  asCover,
  isLogo,
}: Output<'GET /api/media/:id/posts'>) {
  return [
    products.length > 0 && {
      use: `It is a photo of ${nameProducts(products)}`,
      loss: ', which will lose it',
    },
    isLogo && { use: 'It is your logo', loss: ', so new posters will have none' },
    inReview > 0 && { use: `It is in ${countOf(inReview, 'post')} in review`, loss: ', which will lose it' },
    asCover > 0 && {
      use: `It is the cover of ${countOf(asCover, 'reel')} still to go out`,
      loss: ', which will show its first frame',
    },
    onPosters > 0 && {
      use: `It is on the poster of ${countOf(onPosters, 'post')} still to go out`,
      loss: ', and stays there unless the poster is redrawn',
    },
  ].filter((one) => one !== false);
}

function nameProducts(products: { name: string }[]): string {
  const names = products.slice(0, PRODUCTS_SHOWN).map(({ name }) => `"${name}"`);
  const others = products.length - names.length;
  const list = new Intl.ListFormat('en-GB').format(others > 0 ? [...names, `${others} more`] : names);
  return `your ${products.length > 1 ? 'products' : 'product'} ${list}`;
}
