import { z } from 'zod';

export const siteSettings = { COMPANY_NAME: z.string().default('Chapisha') };
