import { z } from 'zod';

/** The first is the one without which the calls cannot work. */
export type Scopes = [needed: string, ...others: string[]];

export const BASE_SCOPES = ['pages_show_list', 'pages_read_engagement', 'business_management'];

export const inspection = z.object({
  data: z.object({
    scopes: z.array(z.string()),
    granular_scopes: z
      .array(z.object({ scope: z.string(), target_ids: z.array(z.string()).optional() }))
      .default([]),
    profile_id: z.string().optional(),
  }),
});

/** The scope that a token lacks, among the needed one and those that Meta's refusal names. */
export function missingScope(
  { data: token }: z.infer<typeof inspection>,
  [needed, ...others]: Scopes,
  refusal: string,
): string | undefined {
  const named = [...BASE_SCOPES, ...others].filter((scope) => refusal.includes(scope));
  return [needed, ...named].find((scope) => {
    if (!token.scopes.includes(scope)) return true;
    // A later consent can keep a scope for some of a person's Pages only.
    const pages = token.granular_scopes.find((given) => given.scope === scope)?.target_ids;
    return scope.startsWith('pages_') && pages && token.profile_id && !pages.includes(token.profile_id);
  });
}
