import { Repeat } from 'lucide-react';
import { MINUTE } from '../../../domain/time/durations.ts';
import { useApi } from '../../api/queries.ts';
import { Badge } from '../../ui/badge.tsx';

/** Marks a post that repeats, and the showings of one. All the badges of a page share one call. */
export function RepeatBadge({ postId }: { postId: string }) {
  const repeat = useApi('GET /api/repeats', undefined, { staleTime: MINUTE }).data?.find(
    (one) => (one.postId === postId && !one.ended) || one.coming.some((showing) => showing.postId === postId),
  );
  if (!repeat) return null;
  return (
    <Badge>
      <Repeat />
      {repeat.rule.kind === 'pool' ? 'Evergreen' : 'Repeats'}
    </Badge>
  );
}
