import { matchPath, useLocation } from 'react-router';
import { findPage } from '../../domain/site/pages.ts';

/** The parts of the open page's address that have names in `PAGES`, such as `id` in `/receipts/:id`. */
export function useParams(): Partial<Record<string, string>> {
  const { pathname } = useLocation();
  return matchPath(findPage(pathname) ?? '', pathname)?.params ?? {};
}
