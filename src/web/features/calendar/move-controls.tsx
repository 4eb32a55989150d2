import { Undo2, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { CalendarPost } from '../../../contract/calendar.ts';
import { longDay } from '../../../domain/time/dates.ts';
import { useTimeZone } from '../../shared/session/session.ts';
import { ErrorAlert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, SubmitActions } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { formatTime, zoneLabel } from '../../ui/format-time.ts';
import { timeOf, type Gap } from './days.ts';
import type { Moving } from './use-moving.ts';

const OFFERED_GAPS = 4;

/** The way to move a post by touch or keyboard. */
export function MoveDialog({ post, gaps, moving }: { post: CalendarPost; gaps: Gap[]; moving: Moving }) {
  const timeZone = useTimeZone();
  const [to, setTo] = useState(post.wallClock);
  const { move } = moving;
  const close = () => moving.ask(undefined);
  const later = gaps.filter(({ scheduledTime }) => scheduledTime > post.scheduledTime);

  return (
    <Dialog title="Move post" onClose={close}>
      <Form className="space-y-4" onSubmit={() => move.mutate({ post, to })}>
        <p className="line-clamp-2 text-sm text-muted">{post.text}</p>
        <TextField
          label={`Date and time (${zoneLabel(timeZone)})`}
          type="datetime-local"
          required
          value={to}
          onChange={({ target }) => setTo(target.value)}
        />
        {later.length > 0 && (
          <fieldset className="grid gap-1.5">
            <legend className="mb-1.5 text-sm font-semibold">Or the next free slots</legend>
            {later.slice(0, OFFERED_GAPS).map((gap) => (
              <Button
                key={gap.scheduledTime}
                disabled={move.isPending}
                onClick={() => move.mutate({ post, to: gap.scheduledTime })}
              >
                {longDay(gap.wallClock.slice(0, 10))}, {timeOf(gap)}
              </Button>
            ))}
          </fieldset>
        )}
        <ErrorAlert error={move.error} />
        <SubmitActions onClose={close} busy={move.isPending}>
          Move
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

/** Stays until it is dismissed. It takes the focus, since the moved tile that had it is gone. */
export function UndoBar({ moving: { last, undo, forget } }: { moving: Moving }) {
  const timeZone = useTimeZone();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (last) button.current?.focus({ preventScroll: true });
  }, [last]);
  if (!last) return null;
  return (
    <output
      key={last.to}
      className="card fixed inset-x-4 bottom-[calc(var(--bottom-bar)+1rem)] z-30 mx-auto flex max-w-md flex-wrap animate-rise items-center gap-1 py-1.5 pr-1.5 pl-4 text-sm shadow-float"
    >
      <span className="flex-1">Moved to {formatTime(last.to, timeZone)}.</span>
      <Button ref={button} size="compact" onClick={undo}>
        <Undo2 />
        Undo
      </Button>
      <Button size="compact" variant="quiet" aria-label="Dismiss" onClick={forget}>
        <X />
      </Button>
      {last.stale && <b className="w-full pr-2.5 pb-1.5 text-warn">It is now held. {last.stale}</b>}
    </output>
  );
}
