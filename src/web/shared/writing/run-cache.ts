import type { RunIdea, RunPost, RunView } from '../../../contract/runs.ts';
import type { Output } from '../../api/client.ts';
import { queryClient, refresh } from '../../api/queries.ts';

const IDEAS = 'GET /api/runs/:id/ideas';

/** Changes cards where they stand, so that none leaves a filtered page while it is being worked on. */
function changeCards(change: (idea: RunIdea) => RunIdea): void {
  queryClient.setQueriesData<Output<typeof IDEAS>>(
    { queryKey: [IDEAS] },
    (page) => page && { ...page, ideas: page.ideas.map(change) },
  );
  // A read that is on its way may be older than this.
  if (queryClient.isFetching({ queryKey: [IDEAS] }) > 0) void refresh(IDEAS);
  void refresh('GET /api/runs/:id');
}

export function showIdea(idea: RunIdea): void {
  changeCards((one) => (one.id === idea.id ? idea : one));
}

export function showWording(wording: RunPost): void {
  changeCards((idea) => ({
    ...idea,
    wordings: idea.wordings.map((one) => (one.id === wording.id ? wording : one)),
  }));
}

export function showRun(run: RunView): void {
  queryClient.setQueryData(['GET /api/runs/:id', { params: { id: run.id } }], run);
}

/** Cancels first, because a refresh would reuse a first read that is still in flight, which may be too old. */
export async function readCardsAgain(): Promise<void> {
  await queryClient.cancelQueries({ queryKey: [IDEAS] });
  await refresh(IDEAS);
}

export function refreshRun(): Promise<void> {
  return refresh('GET /api/runs/:id', IDEAS, 'GET /api/usage', 'GET /api/dashboard/first-steps');
}

export const writtenIn = (counts: RunView['ideas' | 'counts']) =>
  counts.unsaved + counts.saved + counts.dropped;

/** The brief's photos that are in no topic, and so in no post. */
export function loosePhotos({ topics, photos }: RunView) {
  const placed = new Set(topics.flatMap((topic) => topic.photos.map(({ id }) => id)));
  return photos.filter(({ id }) => !placed.has(id));
}
