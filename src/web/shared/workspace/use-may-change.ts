import { mayChange } from '../../../domain/posts/approval.ts';
import { useProfile } from '../session/session.ts';
import { useRole } from './use-workspaces.ts';

/** Returns a function that says whether this user may change a post, a run or an import. */
export function useChangeable(): (made: { authorId: string | null }) => boolean {
  const who = { userId: useProfile().data?.id ?? null, role: useRole() };
  return ({ authorId }) => mayChange(who, authorId);
}

export function useMayChange(made: { authorId: string | null }): boolean {
  return useChangeable()(made);
}
