import { useMutation } from '@tanstack/react-query';
import { useState, type DragEvent } from 'react';
import type { CalendarPost } from '../../../contract/calendar.ts';
import { isMovable } from '../../../domain/posts/calendar.ts';
import { api, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { useMay } from '../../shared/workspace/use-workspaces.ts';
import { toast } from '../../ui/toast.ts';

export type Moving = ReturnType<typeof useMoving>;

interface Move {
  post: CalendarPost;
  to: string;
  isUndo?: boolean;
}

/** Moving a post by dragging it or through a dialog, and taking the last move back. */
export function useMoving({ isLocked = false } = {}) {
  const mayPublish = useMay('editor');
  const mayWrite = useMay('contributor');
  const [dragged, setDragged] = useState<CalendarPost>();
  const [over, setOver] = useState<string>();
  const [asking, ask] = useState<CalendarPost>();
  const [last, setLast] = useState<Move & { stale: string | null }>();
  // The tile that takes the focus from the Undo bar, once it is drawn at this time.
  const [returnTo, setReturnTo] = useState<Pick<CalendarPost, 'id' | 'scheduledTime'>>();

  const move = useMutation({
    mutationFn: ({ post, to }: Move) =>
      api('POST /api/posts/:id/move', { params: { id: post.id }, body: { scheduledTime: to } }),
    onSuccess({ scheduledTime, stale }, { post, isUndo }) {
      ask(undefined);
      setLast(isUndo ? undefined : { post, to: scheduledTime, stale });
      setReturnTo(isUndo ? post : undefined);
      if (isUndo) toast('good', 'Moved back.');
    },
    // The dialog shows its own refusal, since it covers the notices.
    onError: (error) => !asking && toast('bad', 'The post was not moved.', causeOf(error)),
    onSettled: () => refresh('GET /api/calendar', 'GET /api/posts/scheduled'),
  });

  function endDrag() {
    setDragged(undefined);
    setOver(undefined);
  }
  function takeFocus(tile: HTMLElement | null) {
    if (!tile) return;
    tile.querySelector('a')?.focus({ preventScroll: true });
    setReturnTo(undefined);
  }
  const canMove = (post: CalendarPost) => !isLocked && mayPublish && isMovable(post.status);

  return {
    mayWrite,
    mayPublish,
    canMove,
    move,
    asking,
    ask(post: CalendarPost | undefined) {
      move.reset();
      ask(post);
    },
    last,
    forget: () => {
      setReturnTo(last && { id: last.post.id, scheduledTime: last.to });
      setLast(undefined);
    },
    undo: () => last && move.mutate({ post: last.post, to: last.post.scheduledTime, isUndo: true }),

    /** The props of a post's tile. */
    source: (post: CalendarPost) => ({
      ref: returnTo?.id === post.id && returnTo.scheduledTime === post.scheduledTime ? takeFocus : undefined,
      draggable: canMove(post),
      'data-lifted': dragged?.id === post.id || (move.isPending && move.variables.post.id === post.id),
      onDragStart(event: DragEvent) {
        if (!canMove(post)) return;
        // Phones start no drag that carries nothing.
        event.dataTransfer.setData('text/plain', post.text);
        setDragged(post);
      },
      onDragEnd: endDrag,
    }),

    /** The props of a place to drop on: a date, which keeps the post's time of day, or an instant. */
    target: (place: string) => ({
      'data-over': over === place,
      onDragOver(event: DragEvent) {
        if (!dragged) return;
        event.preventDefault();
        event.stopPropagation();
        setOver(place);
      },
      onDragLeave: () => setOver(undefined),
      onDrop(event: DragEvent) {
        if (!dragged) return;
        event.preventDefault();
        event.stopPropagation();
        endDrag();
        const to = place.includes('T') ? place : place + dragged.wallClock.slice(10);
        if (to !== dragged.wallClock) move.mutate({ post: dragged, to });
      },
    }),
  };
}
