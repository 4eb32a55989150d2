import { useCallback, useEffect, useRef, useState } from 'react';
import type { RunIdea, RunPost } from '../../../contract/runs.ts';
import { api, ApiError, causeOf } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { showIdea, showWording } from '../../shared/writing/run-cache.ts';
import { useStoredState } from '../../ui/stored-state.ts';

const TYPING_PAUSE = 800;
const OF_IDEA = 'idea:';

export type Edit = Partial<
  Pick<RunPost, 'text' | 'scheduledTime' | 'attachments' | 'channelIds' | 'options' | 'dropped'>
>;
export type IdeaEdit = Pick<Edit, 'scheduledTime' | 'attachments'>;
export type Edits = ReturnType<typeof useEdits>;

/** Changes to a run's posts. Each stays in this browser until the server has it, so a lost signal loses nothing. */
export function useEdits(runId: string) {
  const [unsent, setUnsent] = useStoredState<Record<string, Edit>>(`edits:${runId}`, {});
  const [problem, setProblem] = useState<string>();
  const latest = useRef(unsent);
  const sending = useRef<Promise<unknown>>(Promise.resolve());

  const keep = useCallback(
    (id: string, edit: Edit | undefined) => {
      const { [id]: _, ...others } = latest.current;
      latest.current = edit ? { ...others, [id]: edit } : others;
      setUnsent(latest.current);
    },
    [setUnsent],
  );

  /** Resolves once the server has every change made so far. */
  const flush = useCallback(() => {
    async function sendAll() {
      let failure: Error | undefined;
      for (const [id, edit] of Object.entries(latest.current)) {
        try {
          await send(id, edit);
          if (latest.current[id] === edit) keep(id, undefined);
        } catch (error) {
          failure ??= error as Error;
        }
      }
      setProblem(causeOf(failure));
      if (failure) throw failure;
    }
    const sent = sending.current.then(sendAll);
    sending.current = sent.catch(() => {});
    return sent;
  }, [keep]);

  useEffect(() => {
    if (Object.keys(unsent).length === 0) return undefined;
    const trySending = () => void flush().catch(() => {});
    const timer = setTimeout(trySending, TYPING_PAUSE);
    addEventListener('online', trySending);
    return () => {
      clearTimeout(timer);
      removeEventListener('online', trySending);
    };
  }, [unsent, flush]);

  const change = (id: string, edit: Edit) => keep(id, { ...latest.current[id], ...edit });

  function apply(wording: RunPost): RunPost {
    const [shared, own] = [unsent[OF_IDEA + wording.ideaId], unsent[wording.id]];
    return wording.saved || !(shared ?? own) ? wording : { ...wording, ...shared, ...own, problem: null };
  }

  return {
    flush,
    problem,
    apply,
    applyToIdea: (idea: RunIdea): RunIdea => ({
      ...idea,
      ...(unsent[OF_IDEA + idea.id] as IdeaEdit | undefined),
      wordings: idea.wordings.map(apply),
    }),
    change,
    changeIdea: (id: string, edit: IdeaEdit) => change(OF_IDEA + id, edit),
    discard: () => {
      for (const id of Object.keys(latest.current)) keep(id, undefined);
      setProblem(undefined);
    },
  };
}

async function send(key: string, { attachments, ...fields }: Edit): Promise<void> {
  const body = { ...fields, media: attachments?.map((item) => item.id) };
  const params = { id: key.replace(OF_IDEA, '') };
  try {
    if (key.startsWith(OF_IDEA)) showIdea(await api('PUT /api/ideas/:id', { params, body }));
    else {
      const { idea, ...wording } = await api('PUT /api/generated-posts/:id', { params, body });
      if (idea) showIdea(idea);
      else showWording(wording);
    }
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'already_saved')) throw error;
    await refresh('GET /api/runs/:id/ideas');
  }
}
