import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, causeOf } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/fields.tsx';
import { formatTime, zoneLabel } from '../../ui/format-time.ts';
import { Section } from '../../ui/section.tsx';
import { toast } from '../../ui/toast.ts';

export function TimeZoneSection({ saved }: { saved: string }) {
  const [timeZone, setTimeZone] = useState(saved);
  const [now] = useState(() => new Date());
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', saved])];
  const save = useMutation({
    mutationFn: () => api('PUT /api/account/time-zone', { body: { timeZone } }),
    async onSuccess(answer) {
      toast('good', `Times are now shown in ${zoneLabel(answer.timeZone)}.`);
      // Whatever counts by day was counted in the old zone.
      await queryClient.invalidateQueries();
      setTimeZone(answer.timeZone);
    },
    onError: (error) => toast('bad', 'Failed to change the time zone.', causeOf(error)),
  });

  return (
    <Section
      title="Time zone"
      lead="Times are shown and typed in this zone. Posts already scheduled still go out at the same moment."
    >
      <Choice
        label="Your time zone"
        value={timeZone}
        options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')] as const)}
        onChoose={setTimeZone}
        hint={`Now: ${formatTime(now, timeZone)}`}
      />
      {timeZone !== saved && (
        <Button variant="primary" busy={save.isPending} onClick={() => save.mutate()} className="mt-4">
          Save time zone
        </Button>
      )}
    </Section>
  );
}
