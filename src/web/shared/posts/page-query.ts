export const PAGE_SIZE = 25;

/** One more than a page tells whether there is a next one. */
export function pageQuery<Filter extends object>(filter: Filter, page: number) {
  return { ...filter, limit: PAGE_SIZE + 1, offset: (page - 1) * PAGE_SIZE };
}
