import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { WeekDraft } from '../../../contract/again.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api } from '../../api/client.ts';
import { Thumbnail } from '../../shared/media/thumbnail.tsx';
import { explain } from '../../shared/plan/explain.tsx';
import { refreshPlans } from '../../shared/post-again/refresh.ts';
import { Wordings } from '../../shared/post-again/wordings.tsx';
import { useTimeZone } from '../../shared/session/session.ts';
import { Alert } from '../../ui/alert.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField, toggled } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Link } from '../../ui/link.tsx';
import { StickyActions } from '../../ui/sticky-actions.tsx';
import { toast } from '../../ui/toast.ts';

export function WeekDrafts({ drafts, onClose }: { drafts: WeekDraft[]; onClose: () => void }) {
  const timeZone = useTimeZone();
  const [unticked, setUnticked] = useState<string[]>([]);
  const ids = drafts.flatMap(({ id, problem }) => (problem || unticked.includes(id) ? [] : id));
  const schedule = useMutation({
    mutationFn: () => api('POST /api/week/schedule', { body: { ids } }),
    onSuccess({ message, refused }) {
      if (refused.length > 0) return;
      toast('good', message);
      onClose();
    },
    onSettled: refreshPlans,
  });
  const { data, error } = schedule;

  return (
    <>
      <ul className="space-y-3">
        {drafts.map(({ id, scheduledTime, wordings, picture, runId, problem }) => (
          <li key={id} className="space-y-2.5 rounded-xl border border-line px-3 pb-3">
            <div className="flex items-center justify-between gap-2">
              <CheckField
                checked={ids.includes(id)}
                disabled={problem !== null}
                onChange={() => setUnticked(toggled(unticked, id))}
              >
                <span className="font-bold">{formatTime(scheduledTime, timeZone)}</span>
              </CheckField>
              <Link
                to={runId ? `/ai-post-creation?run=${runId}` : `/compose?post=${id}`}
                className="link grid min-h-11 min-w-11 place-items-center"
              >
                Edit
              </Link>
            </div>
            {!runId && <Badge>Evergreen</Badge>}
            {problem && <Alert tone="warn">{problem}</Alert>}
            {picture && <Thumbnail item={picture} className="size-32 rounded-xl object-contain" />}
            <Wordings wordings={wordings} />
          </li>
        ))}
      </ul>
      <StickyActions
        onClose={onClose}
        notice={
          (error ?? (data && data.refused.length > 0)) && (
            <Alert tone="bad" title={data?.message ?? 'Not all were scheduled.'}>
              {error ? explain(error) : data?.refused.join(' ')}
            </Alert>
          )
        }
      >
        <Button
          variant="primary"
          busy={schedule.isPending}
          disabled={ids.length === 0}
          onClick={() => schedule.mutate()}
        >
          {ids.length === drafts.length ? 'Schedule all' : `Schedule ${countOf(ids.length, 'post')}`}
        </Button>
      </StickyActions>
    </>
  );
}
