import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { WeekView } from '../../../contract/again.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { WEEK_NETWORKS, WEEK_POSTS } from '../../../domain/posts/repeats.ts';
import { api, type Input } from '../../api/client.ts';
import { refresh, useApi } from '../../api/queries.ts';
import { PlanErrorAlert } from '../../shared/plan/explain.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField, Form, TextField, toggled } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';

export function WeekSettings({ week, onClose }: { week: WeekView; onClose?: () => void }) {
  const { enabled, postsPerWeek, nextDraftAt } = week;
  const timeZone = useTimeZone();
  const accounts = (useApi('GET /api/platforms').data?.channels ?? []).filter(({ network }) =>
    WEEK_NETWORKS.some((one) => one === network),
  );
  const [picked, setPicked] = useState(week.channelIds.length > 0 ? week.channelIds : undefined);
  const ticked = accounts.map(({ id }) => id).filter((id) => picked?.includes(id) ?? true);
  const save = useMutation({
    mutationFn: (body: Input<'PUT /api/week'>['body']) => api('PUT /api/week', { body }),
    onSuccess: () => refresh('GET /api/week'),
  });
  // With all of them ticked, an account that is connected later joins too.
  const channelIds = ticked.length === accounts.length ? [] : ticked;

  return (
    <Form
      className="space-y-4"
      onSubmit={(field) => save.mutate({ enabled: true, postsPerWeek: Number(field('posts')), channelIds })}
    >
      <p>
        Every Friday, the coming week's empty slots are drafted from your products, your evergreen posts and
        the Kenyan calendar. Nothing goes out until you schedule it.
      </p>
      {nextDraftAt && (
        <Alert tone="good" title="It is on">
          Next drafts: {formatTime(nextDraftAt, timeZone)}
        </Alert>
      )}
      <TextField
        label="Most posts a week"
        name="posts"
        type="number"
        required
        min={1}
        max={WEEK_POSTS.most}
        defaultValue={postsPerWeek}
        hint="Each new one counts as an AI post. An evergreen one does not."
      />
      {accounts.length > 1 && (
        <fieldset className="min-w-0">
          <legend className="font-semibold">Accounts</legend>
          {accounts.map(({ id, name, network }) => (
            <CheckField
              key={id}
              checked={ticked.includes(id)}
              onChange={() => setPicked(toggled(ticked, id))}
            >
              {name} on {NETWORK_NAMES[network].short}
            </CheckField>
          ))}
        </fieldset>
      )}
      <PlanErrorAlert error={save.error} />
      <div className="flex justify-end gap-2 max-sm:*:flex-1">
        {onClose && <Button onClick={onClose}>Close</Button>}
        {enabled && (
          <Button
            disabled={save.isPending}
            onClick={() => save.mutate({ enabled: false, postsPerWeek, channelIds })}
          >
            Turn off
          </Button>
        )}
        <Button
          type="submit"
          variant="primary"
          busy={save.isPending}
          disabled={accounts.length > 0 && ticked.length === 0}
        >
          {enabled ? 'Save' : 'Turn on'}
        </Button>
      </div>
      {save.isSuccess && <output className="block text-right text-muted">Saved.</output>}
    </Form>
  );
}
