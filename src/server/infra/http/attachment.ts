/** A download's `Content-Disposition`, for a name of letters in any script, digits, dots and hyphens. */
export function attachment(name: string): string {
  const plain = name.normalize('NFD').replace(/[^\w.-]/g, '');
  const header = `attachment; filename="${plain}"`;
  return plain === name ? header : `${header}; filename*=UTF-8''${encodeURIComponent(name)}`;
}
