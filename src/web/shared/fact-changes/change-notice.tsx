import { useMutation } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { FactOutcome } from '../../../contract/facts.ts';
import { countOf } from '../../../domain/text/words.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';

export const refreshFacts = () =>
  refresh('GET /api/products', 'GET /api/brand', 'GET /api/posts/scheduled', 'GET /api/posters/start');

export function describeOutcome({ updated, held }: FactOutcome): string {
  return [updated > 0 && `${countOf(updated, 'post')} updated.`, held > 0 && `${countOf(held, 'post')} held.`]
    .filter(Boolean)
    .join(' ');
}

interface Props {
  outcome: FactOutcome;
  onUndone: () => void;
  /** More that can be done about it. */
  children?: ReactNode;
}

/** What a change did to the waiting posts. Unlike a toast it stays, since Undo is in it. */
export function ChangeNotice({ outcome, onUndone, children }: Props) {
  const { changeId, held } = outcome;
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => {
    notice.current?.scrollIntoView({ block: 'center' });
  }, [changeId]);
  const undo = useMutation({
    mutationFn: (id: string) => api('POST /api/changes/:id/undo', { params: { id } }),
    async onSuccess({ message }) {
      await refreshFacts();
      toast('good', message);
      onUndone();
    },
    onError: (error) => toast('bad', 'Nothing was undone.', causeOf(error)),
  });
  if (!changeId) return null;
  return (
    <div ref={notice}>
      <Alert tone={held > 0 ? 'warn' : 'good'} title={describeOutcome(outcome)}>
        <div className="mt-2 flex flex-wrap gap-2">
          <Button busy={undo.isPending} onClick={() => undo.mutate(changeId)}>
            <Undo2 /> Undo
          </Button>
          {held > 0 && <ButtonLink to="/post-scheduler?show=attention">See the held posts</ButtonLink>}
          {children}
        </div>
      </Alert>
    </div>
  );
}
