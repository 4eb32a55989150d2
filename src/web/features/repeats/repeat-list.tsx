import { Repeat } from 'lucide-react';
import { useState } from 'react';
import type { RepeatView } from '../../../contract/again.ts';
import { describeRule } from '../../../domain/posts/repeats.ts';
import { firstCharacters } from '../../../domain/text/words.ts';
import { useApi } from '../../api/queries.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Nothing } from '../../ui/card.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useNow } from '../../ui/use-now.ts';
import RepeatForm from './repeat-form.tsx';

export default function RepeatList({ onClose }: { onClose: () => void }) {
  const query = useApi('GET /api/repeats');
  return (
    <>
      <Loaded query={query} what="your repeats">
        {(repeats) =>
          repeats.length === 0 ? (
            <Nothing
              Icon={Repeat}
              title="No post repeats yet"
              advice="Open a post's details and press Repeat. It can go out every week or month, or fill your empty slots."
            />
          ) : (
            <ul className="divide-y divide-line text-sm">
              {repeats.map((repeat) => (
                <Row key={repeat.postId} {...repeat} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <DialogActions onClose={onClose} closeLabel="Close" />
    </>
  );
}

function Row({ postId, text, rule, ended, problem, coming: [next] }: RepeatView) {
  const [timeZone, now, mayChange] = [useTimeZone(), useNow(), useMay('editor')];
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const nothing = ended ? 'It has ended.' : 'None in the coming week.';
  return (
    <li className="space-y-2 py-3">
      <div className="flex items-start gap-3">
        <div className="min-w-0 flex-1 space-y-0.5">
          <p dir="auto" className="line-clamp-2 font-semibold wrap-anywhere">
            {text || 'No text'}
          </p>
          <p>{describeRule(rule)}</p>
          <p className="text-muted">{next ? `Next: ${formatTime(next.scheduledTime, timeZone)}` : nothing}</p>
        </div>
        {mayChange && (
          <Button
            size="compact"
            aria-label={`Change: ${firstCharacters(text, 40)}`}
            onClick={() => setIsOpen(true)}
          >
            Change
          </Button>
        )}
      </div>
      {problem && <Alert tone="warn">{problem}</Alert>}
      {isOpen && (
        <Dialog title="Repeat this post" onClose={close}>
          <RepeatForm
            postId={postId}
            scheduledTime={next?.scheduledTime ?? now.toISOString()}
            onChanged={close}
            onClose={close}
          />
        </Dialog>
      )}
    </li>
  );
}
