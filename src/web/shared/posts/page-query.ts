export const PAGE_SIZE = 25;

/** Asks for one more post than a page shows, to learn whether there is a next page. */
export function pageQuery<Filter extends object>(filter: Filter, page: number) {
  return { ...filter, limit: PAGE_SIZE + 1, offset: (page - 1) * PAGE_SIZE };
}
