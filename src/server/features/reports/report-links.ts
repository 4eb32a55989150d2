import { and, desc, eq, gt, lte, type SQL } from 'drizzle-orm';
import type { Received } from '../../../contract/index.ts';
import type { ReportLink } from '../../../contract/reports.ts';
import { after, DAY } from '../../../domain/time/durations.ts';
import type { Db } from '../../infra/db/database.ts';
import { onlyRow } from '../../infra/db/rows.ts';
import { conflict, notFound } from '../../infra/errors.ts';
import { hashToken, randomToken } from '../../infra/tokens.ts';
import type { UserActor } from '../access/actor.ts';
import { readScope, type ResultsScope } from '../analytics/results/scope.ts';
import { requireFeature } from '../billing/limits.ts';
import { channels } from '../channels/tables.ts';
import type { Services } from '../services.ts';
import { withWorkspaceLock } from '../workspaces/lock-workspace.ts';
import { pruneRows } from '../workspaces/prune-rows.ts';
import { workspaces } from '../workspaces/tables.ts';
import { whyMayNotReport } from './may-report.ts';
import type { ReportChoices } from './read-report.ts';
import { reportLinks } from './tables.ts';

const MAX_OPEN_LINKS = 100;

export type OpenReport = NonNullable<Awaited<ReturnType<typeof openReportLink>>>;

export async function shareReport(
  outer: Services,
  { workspace, userId }: UserActor,
  { comments, showsSales, days, ...query }: Received<'POST /api/report-links', 'body'>,
  origin: string,
): Promise<ReportLink> {
  await requireFeature(outer, workspace.id, 'analyticsExport');
  return withWorkspaceLock(outer, workspace.id, async (services) => {
    const scope = await readScope(services, workspace, query);
    if ((await services.db.$count(reportLinks, openIn(services, workspace.id))) >= MAX_OPEN_LINKS)
      throw conflict(
        'too_many_links',
        `A workspace can have ${MAX_OPEN_LINKS} report links. Revoke one first.`,
      );
    const { id } = await addReportLink(services, scope, {
      madeBy: userId,
      comments,
      showsSales,
      days,
      mailed: false,
    });
    return onlyRow(await listReportLinks(services, workspace.id, origin, eq(reportLinks.id, id)));
  });
}

/** The caller holds the workspace's lock. */
export async function addReportLink(
  { db, clock, vault }: Services,
  { workspace, range, channelId }: ResultsScope,
  { days, ...details }: ReportChoices & { madeBy: string; days: number; mailed: boolean },
) {
  const token = randomToken();
  const { id } = await db
    .insert(reportLinks)
    .values({
      ...details,
      workspaceId: workspace.id,
      tokenHash: hashToken(token),
      sealedToken: vault.seal(token),
      firstDay: range.from,
      lastDay: range.to,
      channelId,
      createdAt: clock(),
      expiresAt: after(clock(), days * DAY),
    })
    .returning()
    .then(onlyRow);
  return { id, path: pathOf(token) };
}

export async function listReportLinks(
  services: Services,
  workspaceId: string,
  origin: string,
  only?: SQL,
): Promise<ReportLink[]> {
  const rows = await services.db
    .select({ link: reportLinks, account: channels.name })
    .from(reportLinks)
    .leftJoin(channels, eq(channels.id, reportLinks.channelId))
    .where(and(openIn(services, workspaceId), only))
    .orderBy(desc(reportLinks.createdAt));
  return rows.map(
    ({ link: { id, sealedToken, firstDay, lastDay, comments, showsSales, mailed, expiresAt }, account }) => ({
      id,
      url: origin + pathOf(services.vault.open(sealedToken) as string),
      from: firstDay,
      to: lastDay,
      account,
      comments,
      showsSales,
      mailed,
      expiresAt: expiresAt.toISOString(),
    }),
  );
}

export async function openReportLink(services: Services, token: string) {
  const [found] = await services.db
    .select({ link: reportLinks, workspace: workspaces })
    .from(reportLinks)
    .innerJoin(workspaces, eq(workspaces.id, reportLinks.workspaceId))
    .where(and(eq(reportLinks.tokenHash, hashToken(token)), gt(reportLinks.expiresAt, services.clock())));
  if (!found || (await whyMayNotReport(services, found.workspace, found.link.madeBy))) return undefined;
  const { id, firstDay, lastDay, channelId, comments, showsSales, expiresAt } = found.link;
  const query = { from: firstDay, to: lastDay, channelId: channelId ?? undefined };
  const scope = await readScope(services, found.workspace, query);
  return { id, scope, comments, showsSales, expiresAt, path: pathOf(token) };
}

export async function changeReportLink(
  db: Db,
  workspaceId: string,
  id: string,
  choices: Received<'PUT /api/report-links/:id', 'body'>,
) {
  const changed = await db.update(reportLinks).set(choices).where(ownLink(workspaceId, id)).returning();
  if (changed.length === 0) throw notFound('That link');
}

export async function revokeReportLink(db: Db, workspaceId: string, id: string): Promise<void> {
  const gone = await db.delete(reportLinks).where(ownLink(workspaceId, id)).returning();
  if (gone.length === 0) throw notFound('That link');
}

export async function pruneReportLinks(db: Db, now: Date): Promise<void> {
  await pruneRows(db, reportLinks, lte(reportLinks.expiresAt, now));
}

const pathOf = (token: string) => `/report/${token}`;

const ownLink = (workspaceId: string, id: string) =>
  and(eq(reportLinks.workspaceId, workspaceId), eq(reportLinks.id, id));

const openIn = ({ clock }: Services, workspaceId: string) =>
  and(eq(reportLinks.workspaceId, workspaceId), gt(reportLinks.expiresAt, clock()));
