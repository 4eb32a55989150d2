import { CalendarCheck, Eye, Save, Send } from 'lucide-react';
import type { PostView } from '../../../contract/posts.ts';
import { ApiError } from '../../api/client.ts';
import { explain } from '../../shared/plan/explain.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { mayHaveArrived } from './save.ts';
import type { When } from './use-when.ts';

const ACTIONS = {
  slot: { Icon: CalendarCheck, label: 'Schedule', summary: 'Next free slot' },
  time: { Icon: CalendarCheck, label: 'Schedule', summary: 'No time picked' },
  now: { Icon: Send, label: 'Post now', summary: 'Goes out at once' },
  draft: { Icon: Save, label: 'Save draft', summary: 'Not scheduled' },
};
const SAVE_CHANGES = { Icon: Save, label: 'Save changes', summary: '' };

interface Props {
  when: When;
  timeZone: string;
  /** The saved post that is being edited. */
  post: PostView | undefined;
  isBusy: boolean;
  /** Why the last press sent nothing. */
  obstacle: string | undefined;
  error: Error | null;
  onSave: () => void;
  onPreview: () => void;
}

export function SaveBar({ when, timeZone, post, isBusy, obstacle, error, onSave, onPreview }: Props) {
  // Giving a draft a time schedules it, and the button must say so.
  const isScheduled = post?.deliveries.some(({ state }) => state === 'scheduled');
  const { Icon, label, summary } =
    isScheduled && when.timing === 'time' && when.time ? SAVE_CHANGES : ACTIONS[when.timing];
  return (
    <div className="stays-in-reach [--gap:0px] z-10 space-y-2 border-t border-line bg-page py-3 max-sm:-mx-4 max-sm:px-4 lg:col-start-1">
      {obstacle ? (
        <Alert tone="bad">{obstacle}</Alert>
      ) : (
        error && <SaveFailure error={error} isEdit={post !== undefined} />
      )}
      <div className="flex items-center gap-2">
        <p className="min-w-0 flex-1 text-xs font-semibold sm:text-sm">
          {when.time ? formatTime(when.time, timeZone) : summary}
        </p>
        <Button size="compact" aria-label="Preview" className="lg:hidden" onClick={onPreview}>
          <Eye />
        </Button>
        <Button variant="primary" className="shrink-0" busy={isBusy} onClick={onSave}>
          <Icon />
          {label}
        </Button>
      </div>
    </div>
  );
}

function SaveFailure({ error, isEdit }: { error: Error; isEdit: boolean }) {
  if (mayHaveArrived(error))
    return (
      <Alert tone="bad" title="No answer came.">
        {explain(error)} Your post is kept here, and saving again will not double it.
      </Alert>
    );
  const isAlreadySent = !isEdit && error instanceof ApiError && error.code === 'already_sent';
  return (
    <Alert
      tone="bad"
      title={isAlreadySent ? 'Your earlier save arrived, and has gone out.' : 'The post was not saved.'}
    >
      {isAlreadySent
        ? 'It lacks the changes that you made since. Saving again makes a second post.'
        : explain(error)}
    </Alert>
  );
}
