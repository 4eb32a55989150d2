import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { MAIL_TOPIC_WORDING, MAIL_TOPICS, type MailTopic } from '../../../domain/team/account.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { CheckField } from '../../ui/fields.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/section.tsx';
import { toast } from '../../ui/toast.ts';
import { MailNote } from './mail-note.tsx';

export function MailSection({ children }: { children: ReactNode }) {
  const choices = useApi('GET /api/account/notifications');
  return (
    <Section
      title="Notification settings"
      lead="News always appears under the bell. Mail about your password is always sent."
    >
      <Loaded query={choices} what="notification settings">
        {(saved) => MAIL_TOPICS.map((topic) => <TopicTick key={topic} topic={topic} saved={saved[topic]} />)}
      </Loaded>
      <MailNote />
      {children}
    </Section>
  );
}

function TopicTick({ topic, saved }: { topic: MailTopic; saved: boolean }) {
  const [unsaved, setUnsaved] = useState<boolean>();
  const save = useMutation({
    // One at a time, so that the last tick is the one that stands.
    scope: { id: `mail-${topic}` },
    mutationFn: (on: boolean) => api('PUT /api/account/notifications', { body: { [topic]: on } }),
    async onSuccess() {
      await refresh('GET /api/account/notifications');
      toast('good', 'Notification settings saved.');
    },
    onError: (error) => toast('bad', 'Failed to save notification settings.', causeOf(error)),
  });

  function choose(on: boolean) {
    setUnsaved(on);
    save.mutate(on, { onSettled: () => setUnsaved(undefined) });
  }

  return (
    <CheckField checked={unsaved ?? saved} onChange={({ target }) => choose(target.checked)}>
      <span className="block py-1.5">{MAIL_TOPIC_WORDING[topic]}</span>
    </CheckField>
  );
}
