import { useMutation } from '@tanstack/react-query';
import { Sparkles } from 'lucide-react';
import { api, causeOf } from '../../api/client.ts';
import type { MediaSelection } from '../../shared/media/selection.ts';
import { Button } from '../../ui/button.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { toast } from '../../ui/toast.ts';

const MAX_TEXT = 10_000;

interface AutoSelectProps {
  search: string;
  selection: MediaSelection;
  disabled: boolean;
}

/** Each press adds one file: the best for what is in the search box, or else for the post being written. */
export function AutoSelect({ search, selection, disabled }: AutoSelectProps) {
  const [brief] = useStoredState('brief', { instruction: '' });
  const text = (search.trim() || brief.instruction).slice(0, MAX_TEXT);
  const pick = useMutation({
    mutationFn: () => api('POST /api/media/auto-select', { body: { text, except: selection.ids } }),
    onSuccess({ media, reason }) {
      if (media) selection.set(media.id, true);
      toast('info', media ? `Selected ${media.name}` : 'Nothing more to select.', reason);
    },
    onError: (error) => toast('bad', 'Nothing was selected.', causeOf(error)),
  });
  return (
    <Button
      variant="quiet"
      size="compact"
      className="mb-1 -ml-2.5"
      disabled={disabled}
      busy={pick.isPending}
      onClick={() => pick.mutate()}
    >
      <Sparkles />
      Auto-select Media with AI
    </Button>
  );
}
