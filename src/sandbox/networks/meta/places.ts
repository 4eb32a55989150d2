import { accountNumbered } from '../../core/accounts.ts';
import { textOf } from '../../core/request.ts';
import type { Call, GraphNode } from './graph/call.ts';
import { graphError, invalidParameter } from './graph/errors.ts';
import { viewer, type Fields } from './graph/fields.ts';
import { paged } from './graph/paging.ts';
import { featuresOf } from './settings.ts';

type Location = { street?: string; city: string; country: string; latitude: number; longitude: number };
type PublicPage = { id: string; name: string; location?: Location };

const NAIROBI = { city: 'Nairobi', country: 'Kenya', latitude: -1.29, longitude: 36.82 };
const MOMBASA = { city: 'Mombasa', country: 'Kenya', latitude: -4.04, longitude: 39.67 };
const KISUMU = { city: 'Kisumu', country: 'Kenya', latitude: -0.09, longitude: 34.77 };

/** Search finds Pages without a location too, which cannot be a post's place. */
const PUBLIC_PAGES: PublicPage[] = [
  { ...accountNumbered('facebook', 1), location: { ...NAIROBI, street: '1 Sample Street' } },
  accountNumbered('facebook', 2),
  accountNumbered('facebook', 3),
  { id: '120000000000001', name: 'Sample Mall Nairobi', location: { ...NAIROBI, street: '2 Sample Road' } },
  { id: '120000000000002', name: 'Sample Beach Mombasa', location: MOMBASA },
  { id: '120000000000003', name: 'Sample Gardens Kisumu', location: KISUMU },
  { id: '120000000000004', name: 'Sample Nairobi Food Lovers' },
];

const FIELDS: Fields<PublicPage> = {
  id: (page) => page.id,
  name: (page) => page.name,
  location: (page) => page.location,
};

export function findPlace(id: string): PublicPage | undefined {
  return PUBLIC_PAGES.find((page) => page.id === id && page.location);
}

export function findPageSearch(call: Call, id: string): GraphNode | undefined {
  return id === 'pages' ? { 'GET search': () => searchPages(call) } : undefined;
}

function searchPages(call: Call) {
  if (!featuresOf(call.world).pageSearch) {
    throw graphError(10, "(#10) This endpoint requires the 'Page Public Metadata Access' feature.");
  }
  const words = textOf(call.params, 'q')?.toLowerCase().match(/\S+/g);
  if (!words) throw invalidParameter('The parameter q is required');
  const found = PUBLIC_PAGES.filter(({ name, location }) =>
    words.every((word) => `${name} ${location?.city ?? ''}`.toLowerCase().includes(word)),
  );
  return paged(call, found, viewer(call, FIELDS, 'name'));
}
