import { useSearchParams } from 'react-router';

/** The console keeps its tab, filters and open item in the address, so Back and links in mail work. */
export function useConsoleAddress() {
  const [query, setQuery] = useSearchParams();
  const get = (name: string) => query.get(name) ?? '';

  /** Any change but a new page goes back to the first page. */
  function change(changes: Record<string, string>, options?: { replace: boolean }) {
    const merged = { ...Object.fromEntries(query), page: '', ...changes };
    setQuery(
      Object.entries(merged).filter(([, value]) => value),
      options,
    );
  }

  return {
    get,
    change,
    page: Number(get('page')) || 1,
    oneOf: <Value extends string>(name: string, values: readonly Value[]) =>
      values.find((value) => value === get(name)) ?? ('' as const),
  };
}

export const customerPath = (id: string) => `/admin?tab=customers&customer=${id}`;
