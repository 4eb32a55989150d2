import type { PreviewRow } from '../../../contract/imports.ts';
import { postOptions } from '../../../contract/post-options.ts';
import { postText } from '../../../contract/posts.ts';
import type { Entry } from '../../../domain/import/read-entries.ts';
import { missingFrom } from '../../../domain/networks/check-post.ts';
import { NETWORK_NAMES } from '../../../domain/networks/network.ts';
import { RULES } from '../../../domain/networks/rules.ts';
import type { Config } from '../../infra/config.ts';
import type { NetworkChannel } from '../channels/channels.ts';
import { problemsOf } from '../posts/content.ts';
import type { PlannedPost } from './planned-post.ts';
import { accountsOfRow } from './row-accounts.ts';
import { filesOfRow, type galleryByName } from './row-files.ts';
import type { productReader } from './row-products.ts';
import type { RowTime } from './row-time.ts';

export interface RowContext {
  config: Config;
  chosen: NetworkChannel[];
  fileNamed: ReturnType<typeof galleryByName>;
  readProducts: ReturnType<typeof productReader>;
  /** The reason for skipping this row for an account that already has it, if there is one. */
  whyCovered: (channelId: string) => string | undefined;
}

export interface PlannedRow {
  fingerprint: string;
  view: PreviewRow;
  /** A post is scheduled or a draft as a whole, so networks that still lack something get one of their own. */
  posts: PlannedPost[];
}

/** Decides what becomes of one row, by the checks that saving it will apply. */
export function planRow(context: RowContext, entry: Entry, when: RowTime, fingerprint: string): PlannedRow {
  const { config, chosen, fileNamed, whyCovered } = context;
  const { text, isDraft } = entry;
  const { files, facts, problems: fileProblems } = filesOfRow(entry, fileNamed, config.TRUSTED_MEDIA_ORIGINS);
  const { accounts, leftOut } = accountsOfRow(entry, chosen, facts);
  const { productIds, notes: unknownProducts } = context.readProducts(entry.products);
  const covered = accounts.flatMap(({ id }) => whyCovered(id) ?? []);
  const targets = accounts
    .filter(({ id }) => !whyCovered(id))
    .map(({ id, network }) => ({
      channelId: id,
      network,
      content: { text, media: facts, options: entry.options[network] },
    }));

  const oversized = sizeProblems(entry);
  const checked = (oversized.length > 0 ? [] : targets).map((target) => ({
    ...target,
    refused: problemsOf(config, target.network, target.content),
    missing: missingFrom(target.network, target.content),
    lacksMedia: RULES[target.network].needsMedia && facts.length === 0,
  }));
  const ready = isDraft
    ? []
    : checked.filter(({ missing, lacksMedia }) => missing.length === 0 && !lacksMedia);
  const held = checked.filter((target) => !ready.includes(target));
  const isSplit = ready.length > 0 && held.length > 0;
  const refusals = (isSplit ? ready : checked).flatMap(({ refused }) => refused);
  const hasNowhere = accounts.length === 0 && chosen.length > 0;
  const problems = distinct([
    ...entry.problems,
    when.problem,
    ...oversized,
    ...fileProblems,
    ...(entry.wording === '' && files.length === 0
      ? ['It has no text and no media.']
      : isDraft
        ? []
        : refusals),
    ...(hasNowhere ? leftOut : []),
  ]);
  const notes = distinct([
    ...entry.notes,
    when.note,
    ...unknownProducts,
    ...(hasNowhere ? [] : leftOut),
    covered.length > 0 ? 'Some of its accounts have it already, and do not get it again.' : undefined,
    ...held.flatMap(({ network, refused, missing }) => [
      isSplit ? `For ${NETWORK_NAMES[network].short} it is kept as a draft.` : undefined,
      ...(isDraft || isSplit ? refused : []),
      ...missing,
    ]),
  ]);

  const isDuplicate = covered.length > 0 && targets.length === 0;
  const scheduledTime = when.time?.toISOString();
  const posts = [ready, held]
    .filter((group) => group.length > 0)
    .map((group) => {
      const variants = group.map(({ channelId, content }) => ({ channelId, options: content.options }));
      return { text, scheduledTime, draft: group === held, productIds, files, variants };
    });
  const outcome =
    problems.length > 0 ? 'problem' : isDraft || (held.length > 0 && !isSplit) ? 'draft' : 'scheduled';
  return {
    fingerprint,
    posts,
    view: {
      row: entry.row,
      text,
      scheduledTime: scheduledTime ?? null,
      networks: [...new Set((isDuplicate ? accounts : targets).map(({ network }) => network))],
      media: entry.files.map(({ source }) => source),
      ...(isDuplicate
        ? { outcome: 'duplicate', problems: [], notes: distinct(covered) }
        : { outcome, problems, notes }),
    },
  };
}

/** The limits that the API puts on any post. */
function sizeProblems({ text, options }: Entry): string[] {
  return [
    ...(postText.safeParse(text).error?.issues.map(({ message }) => message) ?? []),
    ...(Object.values(options).every((own) => postOptions.safeParse(own).success)
      ? []
      : ['Its title or first comment is longer than any platform takes.']),
  ];
}

const distinct = (sentences: (string | undefined)[]) =>
  [...new Set(sentences)].filter((one) => one !== undefined);
