import { pino, type DestinationStream, type Logger } from 'pino';
import { causesOf, codeOf, rootMessage } from './errors.ts';

export type Log = Logger;

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino(
    { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination,
  );
}

// Outer errors quote query parameters and request bodies, which can hold tokens; the root cause does not.
function describeError(error: unknown) {
  const frames = causesOf(error)[0]
    ?.stack?.split('\n')
    .filter((line) => /^\s+at /.test(line));
  return { message: rootMessage(error), code: codeOf(error), stack: frames?.join('\n') };
}
