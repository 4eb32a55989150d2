const MAX_LENGTH = 30;

/** "wanjiru.kamau" for Wanjirũ Kamau. A name with no Latin letters gives way to the email. */
export function suggestUsername(fullName: string, email: string): string {
  return plainWords(fullName) || plainWords(email.split(/[@+]/)[0] ?? '');
}

function plainWords(text: string): string {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return (plain.match(/[a-z\d]+/g) ?? []).slice(0, 2).join('.').slice(0, MAX_LENGTH);
}
