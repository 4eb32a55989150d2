import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { ImportChoices, ImportPreview } from '../../../contract/imports.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { isAmbiguous, provenOrder } from '../../../domain/import/read-date.ts';
import { SLOT_SPACING_MINUTES, takesSlot } from '../../../domain/posts/weekly-slots.ts';
import { MINUTE } from '../../../domain/time/durations.ts';
import { idsOf } from '../../infra/db/rows.ts';
import type { PostsFile } from '../../integrations/spreadsheets/read-posts-file.ts';
import { listChannels, type NetworkChannel } from '../channels/channels.ts';
import { listGallery } from '../media/media.ts';
import { targetsAmong } from '../posts/save-post.ts';
import { listProducts } from '../products/products.ts';
import type { Services } from '../services.ts';
import { slotsOf } from '../slots/account-slots.ts';
import { freeSlots } from '../slots/free-slots.ts';
import type { Workspace } from '../workspaces/workspaces.ts';
import { fingerprintOf, importedTo, wordingsBeforeLoss } from './earlier-imports.ts';
import { planRow, type PlannedRow } from './plan-row.ts';
import { noteRepeatedTexts } from './repeated-texts.ts';
import { galleryByName } from './row-files.ts';
import { productReader } from './row-products.ts';
import { timeOfRow } from './row-time.ts';

const ROWS_AT_ONCE = 100;

const isToSave = ({ view }: PlannedRow) => view.outcome === 'scheduled' || view.outcome === 'draft';

/** What importing a file would do. The preview shows it and the import carries it out, so the two agree. */
export async function planImport(
  services: Services,
  workspace: Workspace,
  file: PostsFile,
  choices: ImportChoices,
) {
  const { entries, sheet, columns, hasText, headerRow } = file;
  const chosen = chooseAccounts(await listChannels(services.db, workspace.id), choices.channelIds);
  const dateOrder = choices.dateOrder ?? provenOrder(entries.flatMap(({ date }) => date ?? []));
  const ambiguous = entries.find(({ date }) => date && isAmbiguous(date));

  const rows = await planRows(services, workspace, file, chosen, { ...choices, dateOrder });
  await giveSlots(services, workspace, chosen, rows);
  const kept = rows.filter(isToSave);
  await noteRepeatedTexts(services, workspace.id, chosen, kept);
  const toSave = kept.flatMap(({ posts, view, fingerprint }) =>
    posts.map((post) => ({ post, row: view.row, fingerprint })),
  );
  const links = toSave.flatMap(({ post }) => post.files.flatMap((one) => ('link' in one ? [one.link] : [])));
  const preview: ImportPreview = {
    rows: rows.map(({ view }) => view),
    posts: toSave.length,
    columns,
    headerRow,
    questions: [
      ...(!hasText || columns.some(({ isAsked }) => isAsked) ? (['columns'] as const) : []),
      ...(ambiguous && !dateOrder ? (['dateOrder'] as const) : []),
      ...(chosen.length === 0 ? (['channelIds'] as const) : []),
    ],
    ambiguousDate: ambiguous?.written ?? null,
    dateOrder: dateOrder ?? null,
    channelIds: idsOf(chosen),
    hasUndated: entries.some(({ written, isDraft }) => written === '' && !isDraft),
    linksToFetch: new Set(links).size,
    sheet,
    unreadColumns: columns.filter(({ field }) => field === 'ignore').map(({ name }) => name),
    timeZone: workspace.timeZone,
  };
  return { preview, toSave };
}

function chooseAccounts(connected: NetworkChannel[], channelIds: string[]): NetworkChannel[] {
  if (channelIds.length > 0) return targetsAmong(connected, channelIds).map(({ channel }) => channel);
  return connected.filter(
    (channel) => connected.find(({ network }) => network === channel.network) === channel,
  );
}

async function planRows(
  { db, config, clock }: Services,
  workspace: Workspace,
  { entries }: PostsFile,
  chosen: NetworkChannel[],
  { dateOrder, undated }: ImportChoices,
): Promise<PlannedRow[]> {
  const fileNamed = galleryByName(await listGallery(db, workspace.id));
  const readProducts = productReader(await listProducts(db, workspace.id));
  const beforeLoss = await wordingsBeforeLoss(db, workspace.id, entries);
  const rows: PlannedRow[] = [];
  const firstRowWith = new Map<string, number>();

  for (let start = 0; start < entries.length; start += ROWS_AT_ONCE) {
    const batch = entries.slice(start, start + ROWS_AT_ONCE).map((entry) => {
      const when = timeOfRow(entry, dateOrder, workspace.timeZone, clock());
      const isDraft = entry.isDraft || (entry.written === '' && undated === 'drafts');
      // An unreadable date and a missing date must give different fingerprints.
      const fingerprintWith = (wording: string) =>
        fingerprintOf(workspace.id, { ...entry, wording }, when.time ?? entry.written);
      const fingerprint = fingerprintWith(entry.wording);
      return {
        entry: { ...entry, isDraft },
        when,
        fingerprint,
        knownAs: [fingerprint, ...beforeLoss(entry).map(fingerprintWith)],
      };
    });
    const wasImported = await importedTo(
      db,
      batch.flatMap(({ knownAs }) => knownAs),
    );
    for (const { entry, when, fingerprint, knownAs } of batch) {
      function whyCovered(channelId: string) {
        const twin = firstRowWith.get(fingerprint + channelId);
        if (twin !== undefined) return `The same as row ${twin}.`;
        return knownAs.some((print) => wasImported(print, channelId)) ? 'Already imported.' : undefined;
      }
      const row = planRow({ config, chosen, fileNamed, readProducts, whyCovered }, entry, when, fingerprint);
      rows.push(row);
      if (isToSave(row))
        for (const { channelId } of row.posts.flatMap(({ variants }) => variants))
          firstRowWith.set(fingerprint + channelId, entry.row);
      // Lets other requests be served meanwhile.
      await yieldToEventLoop();
    }
  }
  return rows;
}

/** Rows without a date take the free slots in order, passing over those that the file's other rows take. */
async function giveSlots(
  services: Services,
  workspace: Workspace,
  chosen: NetworkChannel[],
  rows: PlannedRow[],
) {
  const scheduled = rows.filter(({ view }) => view.outcome === 'scheduled');
  const stretchOf = (time: number) => Math.floor(time / (SLOT_SPACING_MINUTES * MINUTE));
  const taken = groupBy(
    scheduled.flatMap(({ view }) => (view.scheduledTime ? [Date.parse(view.scheduledTime)] : [])),
    stretchOf,
  );
  const isTaken = (slot: number) =>
    [-1, 0, 1].some((step) => taken.get(stretchOf(slot) + step)?.some((time) => takesSlot(time, slot)));
  const accounts = await slotsOf(services.db, workspace.id, idsOf(chosen));
  const slots = freeSlots(services, workspace, accounts);

  for (const { posts, view } of scheduled.filter((row) => !row.view.scheduledTime)) {
    let { value: slot } = await slots.next();
    while (slot && isTaken(slot.getTime())) slot = (await slots.next()).value;
    if (slot) {
      view.scheduledTime = slot.toISOString();
      for (const post of posts) post.scheduledTime = view.scheduledTime;
      view.notes.unshift('It has no date, so it takes a free posting slot.');
    } else {
      view.outcome = 'problem';
      view.problems.push('No posting slot is left for it. Give it a date, or add slots.');
    }
  }
}
