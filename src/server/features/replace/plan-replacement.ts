import { postOptions } from '../../../contract/post-options.ts';
import { MAX_TEXT_LENGTH } from '../../../contract/posts.ts';
import type { Match } from '../../../contract/replace.ts';
import { partsOf, toPassage } from '../../../domain/facts/passage.ts';
import { untruthsOf } from '../../../domain/facts/untruths.ts';
import { NETWORK_NAMES, type Outlet } from '../../../domain/networks/network.ts';
import { fitsPoster } from '../../../domain/posters/design.ts';
import { editFinder, excerptOf, lengthAfter, replaceIn, type Search } from '../../../domain/posts/replace.ts';
import { problemsOf } from '../posts/content.ts';
import { passagesOf, withPassages, type Copy } from '../posts/facts/copy.ts';
import type { PostCopies } from '../posts/facts/load-copies.ts';
import { calendarOf, type WorkspaceFacts } from '../posts/facts/load-facts.ts';
import { statedBy } from '../posts/facts/record-post.ts';
import { revise, type Revision } from '../posts/facts/revisions.ts';
import { isStillSendable } from '../rewording/reword-copy.ts';
import type { Services } from '../services.ts';
import type { Workspace } from '../workspaces/workspaces.ts';

export interface Planned {
  match: Match;
  /** Absent where the match has a problem. */
  revision: Revision | undefined;
}

/** Gives what a search would do to a waiting post, or nothing if the words are not in it. */
export function replacementPlanner(
  { config, clock }: Services,
  workspace: Workspace,
  facts: WorkspaceFacts,
  search: Search,
): (waiting: PostCopies) => Planned | undefined {
  const editsIn = editFinder(search);
  const calendar = calendarOf(clock(), workspace.timeZone);
  const firstIn = (passages: string[]) =>
    passages.flatMap(partsOf).flatMap((part) =>
      editsIn(part)
        .slice(0, 1)
        .map((edit) => excerptOf(part, edit)),
    )[0];

  /** The new copy, or why there can be none. */
  function replaced(copy: Copy, network: Outlet): Copy | string {
    // Part by part, so that no match reaches from a title into its text.
    const parts = passagesOf(copy).map(partsOf);
    if (parts.flat().some((part) => lengthAfter(part, editsIn(part)) > MAX_TEXT_LENGTH))
      return 'It would be too long.';
    const next = withPassages(
      copy,
      parts.map((own) => toPassage(own.map((part) => replaceIn(part, editsIn)))),
    );
    if (!postOptions.safeParse(next.options).success)
      return 'Its link would be broken, or its title, thread or comment too long.';
    if (isStillSendable(config, network, copy, next)) return next;
    if (next.files.some(({ poster }) => poster && !fitsPoster(poster.words)))
      return 'The new words do not fit on its poster.';
    if (next.text.trim() === '' && copy.text.trim() !== '') return 'It would have no text left.';
    const media = next.files.flatMap((file) => file.media ?? []);
    const [refusal] = problemsOf(config, network, { ...next, media });
    return refusal ?? `${NETWORK_NAMES[network].short} would refuse it.`;
  }

  return (waiting) => {
    const { post, open } = waiting;
    const passages = open.map(({ copy }) => passagesOf(copy));
    const excerpt = firstIn(passages.flat());
    if (!excerpt) return undefined;

    const problems: string[] = [];
    const untruths: string[] = [];
    const revision = revise(waiting, (copy, { network, scheduledAt }) => {
      const next = replaced(copy, network);
      if (typeof next === 'string') return void problems.push(next);
      const when = calendar(scheduledAt);
      const stated = statedBy(next, { products: [], ...copy.stated }, facts, when);
      untruths.push(...untruthsOf(stated, facts, when.day).map(({ reason }) => reason));
      return { ...next, stated };
    });
    const warnings = [
      untruths[0] && `It will be held. ${untruths[0]}`,
      post.approval === 'approved' && 'It will need approval again.',
    ];
    const match = {
      id: post.id,
      version: post.version,
      scheduledTime: post.scheduledAt.toISOString(),
      networks: [...new Set(open.map(({ delivery }) => delivery.network))],
      excerpt,
      places: Math.max(...passages.map((own) => own.flatMap(partsOf).flatMap(editsIn).length)),
      onPoster: firstIn(passages.flatMap(([, ...posters]) => posters)) !== undefined,
      problem: revision ? null : (problems[0] ?? null),
      warning: (revision && warnings.filter(Boolean).join(' ')) || null,
    };
    return { match, revision };
  };
}
