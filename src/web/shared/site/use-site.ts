import { useApi } from '../../api/queries.ts';

/** What this install can do, such as write with a model or convert video. Undefined while it loads. */
export const useSite = () => useApi('GET /api/site', undefined, { staleTime: Infinity }).data;
