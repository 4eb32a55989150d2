import type { PreviewRow } from '../../../../contract/imports.ts';
import { postOptions } from '../../../../contract/post-options.ts';
import { postText } from '../../../../contract/posts.ts';
import type { Entry } from '../../../../domain/import/read-entries.ts';
import { missingFrom } from '../../../../domain/networks/check-post.ts';
import type { Config } from '../../../infra/config.ts';
import type { NetworkChannel } from '../../channels/channels.ts';
import { problemsOf } from '../content.ts';
import type { PlannedPost } from './planned-post.ts';
import { accountsOfRow } from './row-accounts.ts';
import { filesOfRow, type galleryByName } from './row-files.ts';
import type { productReader } from './row-products.ts';
import type { RowTime } from './row-time.ts';

export interface Surroundings {
  config: Config;
  chosen: NetworkChannel[];
  fileNamed: ReturnType<typeof galleryByName>;
  readProducts: ReturnType<typeof productReader>;
  /** Why this row need not be saved for this account again, if so. */
  whyCovered: (fingerprint: string, channelId: string) => string | undefined;
}

export interface PlannedRow {
  fingerprint: string;
  view: PreviewRow;
  post: PlannedPost;
}

/** Decides what becomes of one row, by the checks that saving it will apply. */
export function planRow(around: Surroundings, entry: Entry, when: RowTime, fingerprint: string): PlannedRow {
  const { config, chosen, fileNamed, whyCovered } = around;
  const { text, isDraft } = entry;
  const { files, facts, problems: fileProblems } = filesOfRow(entry, fileNamed, config.TRUSTED_MEDIA_ORIGINS);
  const { accounts, leftOut } = accountsOfRow(entry, chosen, facts);
  const { productIds, notes: unknownProducts } = around.readProducts(entry.products);
  const covered = accounts.flatMap(({ id }) => whyCovered(fingerprint, id) ?? []);
  const targets = accounts
    .filter(({ id }) => !whyCovered(fingerprint, id))
    .map(({ id, network }) => {
      const options = { ...entry.options, format: entry.formats[network] ?? entry.options.format };
      return { channelId: id, network, content: { text, media: facts, options } };
    });

  const oversized = sizeProblems(entry);
  const checked = oversized.length > 0 ? [] : targets;
  const refusals = checked.flatMap(({ network, content }) => problemsOf(config, network, content));
  const missing = checked.flatMap(({ network, content }) => missingFrom(network, content));
  const hasNowhere = accounts.length === 0 && chosen.length > 0;
  const problems = distinct([
    ...entry.problems,
    when.problem,
    ...oversized,
    ...fileProblems,
    ...(text === '' && files.length === 0 ? ['It has no text and no media.'] : isDraft ? [] : refusals),
    ...(hasNowhere ? leftOut : []),
  ]);
  const notes = distinct([
    ...entry.notes,
    when.note,
    ...unknownProducts,
    ...(hasNowhere ? [] : leftOut),
    covered.length > 0 ? 'Some of its accounts have it already, and do not get it again.' : undefined,
    ...(isDraft ? refusals : []),
    ...missing,
  ]);

  const isDuplicate = covered.length > 0 && targets.length === 0;
  const draft = isDraft || missing.length > 0;
  const scheduledTime = when.time?.toISOString();
  const variants = targets.map(({ channelId, content }) => ({ channelId, options: content.options }));
  return {
    fingerprint,
    post: { text, scheduledTime, draft, productIds, files, variants },
    view: {
      row: entry.row,
      text,
      scheduledTime: scheduledTime ?? null,
      networks: [...new Set((isDuplicate ? accounts : targets).map(({ network }) => network))],
      media: entry.files.map(({ source }) => source),
      ...(isDuplicate
        ? { outcome: 'duplicate', problems: [], notes: distinct(covered) }
        : { outcome: problems.length > 0 ? 'problem' : draft ? 'draft' : 'scheduled', problems, notes }),
    },
  };
}

/** The limits that the API puts on any post. */
function sizeProblems({ text, options }: Entry): string[] {
  return [
    ...(postText.safeParse(text).error?.issues.map(({ message }) => message) ?? []),
    ...(postOptions.safeParse(options).success
      ? []
      : ['Its title or first comment is longer than any platform takes.']),
  ];
}

const distinct = (sentences: (string | undefined)[]) =>
  [...new Set(sentences)].filter((one) => one !== undefined);
