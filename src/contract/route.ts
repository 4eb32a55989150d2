import type { z } from 'zod';
import type { MemberRole } from '../domain/team/roles.ts';

export interface Route {
  summary: string;
  /**
   * Who may call it. A role is the least that the caller needs in the workspace, `self` is for what
   * concerns a signed-in caller alone, and `admin` is for the site's operators.
   */
  access: 'public' | 'self' | MemberRole | 'admin';
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The body may also come as a URL-encoded form. Any site can send one, so the route must not trust cookies. */
  form?: true;
  /** The name of the multipart field that carries files. */
  upload?: string;
  /** Absent where the answer is a file or a redirect. */
  output?: z.ZodType;
}

/** Routes, keyed by method and path. */
export type Routes = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Route>;
