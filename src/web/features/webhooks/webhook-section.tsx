import { Webhook } from 'lucide-react';
import { useState } from 'react';
import { SECOND } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Answer } from '../../ui/card.tsx';
import { Section } from '../../ui/section.tsx';
import { WebhookForm } from './webhook-form.tsx';
import { WebhookRow } from './webhook-row.tsx';

export function WebhookSection() {
  const query = useApi('GET /api/webhooks', undefined, {
    refetchInterval: ({ state }) =>
      state.data?.webhooks.some(({ waiting, off }) => waiting > 0 && !off) && 3 * SECOND,
  });
  const [isAdding, setAdding] = useState(false);
  return (
    <Section
      title="Webhooks"
      lead="Tell your own system when a post goes out, a customer writes or something sells."
    >
      <Answer query={query}>
        {({ webhooks }) => (
          <>
            {webhooks.length > 0 && (
              <ul className="mb-4 divide-y divide-line border-y border-line">
                {webhooks.map((webhook) => (
                  <WebhookRow key={webhook.id} webhook={webhook} />
                ))}
              </ul>
            )}
            <Button onClick={() => setAdding(true)}>
              <Webhook />
              Add a webhook
            </Button>
          </>
        )}
      </Answer>
      {isAdding && <WebhookForm onClose={() => setAdding(false)} />}
    </Section>
  );
}
