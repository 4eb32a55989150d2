import { z } from 'zod';

export const usage = z.object({});
