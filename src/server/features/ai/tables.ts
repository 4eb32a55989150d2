import { boolean, pgTable, text } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '../../../domain/brand/brand.ts';
import { AI_PROVIDERS } from '../../../domain/site/ai-providers.ts';

/** The AI that was connected in the console. Settings in the environment win over it. */
export const aiConnection = pgTable('ai_connection', {
  onlyRow: boolean().primaryKey().default(true),
  provider: text({ enum: AI_PROVIDERS }).notNull(),
  model: text().notNull(),
  address: text(),
  sealedKey: text(),
  languages: text({ enum: LANGUAGES }).array(),
});
