import { z } from 'zod';
import { FEATURES, METERS } from '../domain/billing/limits.ts';
import { TIERS } from '../domain/billing/plans.ts';
import { findNetwork, NETWORK_NAMES, NETWORKS, OUTLETS } from '../domain/networks/network.ts';

export const id = z.uuid('must be an id');
export const byId = z.object({ id });
export const instant = z.iso.datetime();
export const day = z.iso.date('must look like 2027-01-05').startsWith('2', 'is out of range');
export const network = z.enum(NETWORKS);
export const outlet = z.enum(OUTLETS);

export const done = z.object({ success: z.literal(true), message: z.string() });

const limitFacts = z.object({
  name: z.enum([...METERS, ...FEATURES]),
  plan: z.enum(TIERS),
  max: z.number().nullable(),
  used: z.number().nullable(),
  resetsAt: instant.nullable(),
  liftedBy: z.enum(TIERS).nullable().describe('The cheapest plan that would allow it.'),
  askOwner: z.literal(true).optional().describe("The plan is the workspace's owner's, not the caller's."),
});
export type LimitFacts = z.infer<typeof limitFacts>;

export const errorBody = z.object({
  success: z.literal(false),
  code: z.string(),
  message: z.string(),
  limit: limitFacts.optional().describe('With a 402: the limit of the plan that refused the call.'),
});
export type ErrorBody = z.infer<typeof errorBody>;

const platformNames = NETWORKS.map((known) => NETWORK_NAMES[known].card).join(', ');

/** A network by any name that people use for it. */
export const platform = z
  .string()
  .max(40)
  .transform((name, context) => {
    const found = findNetwork(name);
    if (!found)
      context.addIssue({
        code: 'custom',
        message: `"${name}" is not a platform. Choose from ${platformNames}.`,
      });
    return found ?? z.NEVER;
  })
  .describe(`One of ${platformNames}, in any letter case. "Twitter" and "X" also work.`);

const choosePlatform = 'Choose at least one platform.';
export const platforms = z
  .array(platform, choosePlatform)
  .min(1, choosePlatform)
  .max(20)
  .transform((networks) => [...new Set(networks)]);

/** It may come as text, as from a query or a form. */
export function wholeNumber(min: number, max: number, message?: string) {
  return z.coerce.number<number>(message).int(message).min(min, message).max(max, message);
}

export const offset = wholeNumber(0, 1_000_000).default(0);

/** A line of text that must be filled in; its errors name it by the label that the user sees. */
export function requiredText(label: string, maxLength: number) {
  const missing = `${label} is required.`;
  return z.string(missing).trim().min(1, missing).max(maxLength, tooLong(label, maxLength));
}

/** Text that may be empty. */
export function trimmedText(label: string, maxLength: number) {
  return z.string(`${label} must be text.`).trim().max(maxLength, tooLong(label, maxLength));
}

export function optionalText(label: string, maxLength: number) {
  return trimmedText(label, maxLength)
    .nullish()
    .transform((text) => text ?? '');
}

export const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'must look like 2027-01');

export function chosenPosts<Item extends z.ZodType>(item: Item, most: number) {
  const none = 'Choose at least one post.';
  return z.array(item, none).min(1, none).max(most, `Choose at most ${most} posts at a time.`);
}

/** Forms send an unchosen option as an empty string or null; both mean "not given". */
export function blankable<Schema extends z.ZodType>(schema: Schema) {
  return z
    .union([z.literal(''), z.null(), schema])
    .optional()
    .transform((value) =>
      value === '' || value === null ? undefined : (value as z.output<Schema> | undefined),
    );
}

function tooLong(label: string, maxLength: number): string {
  return `${label} can be at most ${maxLength.toLocaleString('en')} characters.`;
}

export const whichWorkspaces = z.object({
  workspaces: z
    .enum(['current', 'all'])
    .default('current')
    .describe('With `all`, every workspace that you are in.'),
});

/** How long a client's link works. */
export function linkDays(
  { usual, most }: { usual: number; most: number },
  message = `A link lasts from 1 to ${most} days.`,
) {
  return z.int(message).min(1, message).max(most, message).default(usual);
}
