import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import { useNavigate } from 'react-router';
import { api } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { Button } from '../../ui/button.tsx';

/** Writes about the other products for the times of a sold-out one's posts, and opens them for review. */
export function FillGaps({ id, onLeave }: { id: string; onLeave?: () => void }) {
  const navigate = useNavigate();
  const fill = useMutation({
    mutationFn: () => api('POST /api/products/:id/fill-gaps', { params: { id } }),
    async onSuccess(run) {
      await refresh('GET /api/runs');
      onLeave?.();
      await navigate(`/ai-post-creation?run=${run.id}`);
    },
  });
  return (
    <>
      <Button busy={fill.isPending} onClick={() => fill.mutate()}>
        <Sparkles /> Fill the gaps
      </Button>
      {fill.isError && (
        <div role="alert" className="w-full text-sm text-bad">
          {explain(fill.error)}
        </div>
      )}
    </>
  );
}
