import type { z } from 'zod';
import type { usage } from '../../contract/usage.ts';
import type { Services } from '../features/services.ts';

/** How much of each of the plan's limits the user has used. */
export async function usageOf(_services: Services, _userId: string): Promise<z.output<typeof usage>> {
  return {};
}
