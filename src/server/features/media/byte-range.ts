/** The one range that a header asks for. Any other header is ignored, as HTTP allows, and the whole file is sent. */
export function readRange(
  header: string,
  size: number,
): { start: number; end: number } | 'unsatisfiable' | undefined {
  const [, from = '', to = ''] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  if ((!from && !to) || (from && to && Number(to) < Number(from))) return undefined;
  const start = from ? Number(from) : Math.max(0, size - Number(to));
  const end = from && to ? Math.min(Number(to), size - 1) : size - 1;
  return start < size ? { start, end } : 'unsatisfiable';
}
