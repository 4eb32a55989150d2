import { z } from 'zod';
import type { Account } from '../account.ts';
import { askLinkedIn, numberIn, type Caller } from './api.ts';
import { unlessForbidden } from './errors.ts';

const POSTING_ROLE = /^(ADMINISTRATOR|CONTENT_ADMIN(ISTRATOR)?|DIRECT_SPONSORED_CONTENT_POSTER)$/;

const member = z.object({ sub: z.string(), name: z.string().default('LinkedIn member') });
const roles = z.object({
  elements: z.array(
    z.object({
      role: z.string(),
      organization: z.string().optional(),
      organizationTarget: z.string().optional(),
    }),
  ),
});
const page = z.object({ localizedName: z.string(), vanityName: z.string().optional() });

type Named = Pick<Account, 'id' | 'name' | 'handle'>;

export async function readMember(caller: Caller): Promise<Named> {
  const { sub, name } = await askLinkedIn(caller, '/v2/userinfo', member);
  return { id: `urn:li:person:${sub}`, name, handle: null };
}

/** The URNs of the Pages for which the person may post. */
export async function listPageIds(caller: Caller): Promise<string[]> {
  const path = '/rest/organizationAcls?q=roleAssignee&state=APPROVED&count=100';
  const { elements } = await askLinkedIn(caller, path, roles);
  const posting = elements.filter(({ role }) => POSTING_ROLE.test(role));
  return [...new Set(posting.flatMap((one) => one.organization ?? one.organizationTarget ?? []))];
}

export async function readPage(caller: Caller, id: string): Promise<Named> {
  const found = await askLinkedIn(caller, `/rest/organizations/${numberIn(id)}`, page).catch(unlessForbidden);
  // Only an administrator may be allowed to read it, although others can post.
  return { id, name: found?.localizedName ?? `Page ${numberIn(id)}`, handle: found?.vanityName ?? null };
}
