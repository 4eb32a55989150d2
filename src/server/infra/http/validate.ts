import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { badInput, notFound, type AppError } from '../errors.ts';

type Issue = z.core.$ZodIssue;

const MAX_ISSUES_NAMED = 3;

export const validateWithZod: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (input) => {
    const parsed = schema.safeParse(input);
    if (parsed.success) return { value: parsed.data };
    if (httpPart === 'params') return { error: notFound('That') };
    return { error: invalidInput(parsed.error) };
  };

export function invalidInput({ issues }: z.ZodError): AppError {
  const sentences = new Set(issues.map(toSentence));
  return badInput('invalid_input', [...sentences].slice(0, MAX_ISSUES_NAMED).join(' '));
}

// The contract's own messages are whole sentences; zod's need the field's name.
function toSentence(issue: Issue): string {
  if (issue.message.endsWith('.')) return issue.message;
  // An optional field is a union, whose last member gives the useful message.
  const specific = issue.code === 'invalid_union' ? issue.errors.at(-1)?.[0] : undefined;
  if (specific) return toSentence({ ...specific, path: [...issue.path, ...specific.path] });

  const field = issue.path.join('.') || 'The request';
  if (issue.code === 'invalid_value') return `${field} must be one of: ${issue.values.join(', ')}.`;
  return issue.message.startsWith('must') ? `${field} ${issue.message}.` : `${field}: ${issue.message}.`;
}
