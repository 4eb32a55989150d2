import { eq } from 'drizzle-orm';
import { MAIL_TOPIC_WORDING, MAIL_TOPICS, type MailTopic } from '../../../domain/team/account.ts';
import type { Services } from '../services.ts';
import { consents, users } from './tables.ts';
import type { User } from './users.ts';

export function toMailChoices({ mailTopics }: User): Record<MailTopic, boolean> {
  const choices = MAIL_TOPICS.map((topic) => [topic, mailTopics.includes(topic)]);
  return Object.fromEntries(choices) as Record<MailTopic, boolean>;
}

/** Applies the choices that are given, and logs each one that changes something. */
export async function chooseMailTopics(
  services: Services,
  userId: string,
  choices: Partial<Record<MailTopic, boolean | undefined>>,
  source: (typeof consents.$inferInsert)['source'],
): Promise<void> {
  await services.db.transaction(async (db) => {
    const thisUser = eq(users.id, userId);
    const [user] = await db.select().from(users).where(thisUser).for('no key update');
    if (!user) return;
    const mailTopics = MAIL_TOPICS.filter((topic) => choices[topic] ?? user.mailTopics.includes(topic));
    const changed = MAIL_TOPICS.filter(
      (topic) => mailTopics.includes(topic) !== user.mailTopics.includes(topic),
    );
    if (changed.length === 0) return;

    await db.update(users).set({ mailTopics }).where(thisUser);
    await db.insert(consents).values(
      changed.map((topic) => ({
        userId,
        topic,
        given: mailTopics.includes(topic),
        wording: MAIL_TOPIC_WORDING[topic],
        source,
        createdAt: services.clock(),
      })),
    );
  });
}
