import type { z } from 'zod';
import type { MemberRole } from '../domain/team/roles.ts';
import type { Scope } from '../domain/team/scopes.ts';

export type Route = Permission & Shape;

/**
 * Who may call a route. `self` is for what concerns a signed-in user alone, and `admin` is for the site's
 * operators: both need a session. Any other route names the least role in the workspace, and the least scope.
 */
export type Permission =
  | { access: 'public' | 'self' | 'admin'; scope?: never }
  | { access: MemberRole; scope: Scope | 'session-only' };

interface Shape {
  summary: string;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body may also come as a URL-encoded form. Any site can send one, so the route must not trust cookies. */
  form?: true;
  /** The JSON body is left unparsed, for a handler that first checks its signature. */
  signed?: true;
  /** The name of the multipart field that carries files. */
  upload?: string;
  /** Absent where the answer is a file or a redirect. */
  output?: z.ZodType;
}

/** Routes, keyed by method and path. */
export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Route>;
