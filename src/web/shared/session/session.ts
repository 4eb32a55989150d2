import { DEFAULT_TIME_ZONE } from '../../../domain/time/durations.ts';
import type { Output } from '../../api/client.ts';
import { queryClient, useApi } from '../../api/queries.ts';

const PROFILE = 'GET /api/auth/profile';

/** Read once; whatever changes the profile reads it again. */
export const useProfile = () => useApi(PROFILE, undefined, { staleTime: Infinity });

export const useTimeZone = () => useProfile().data?.timeZone ?? DEFAULT_TIME_ZONE;

/** What `useTimeZone` would give now. */
export const knownTimeZone = () =>
  queryClient.getQueryData<Output<typeof PROFILE>>([PROFILE, undefined])?.timeZone ?? DEFAULT_TIME_ZONE;
