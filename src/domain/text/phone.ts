export const PHONE_ADVICE = 'Enter a Kenyan mobile number, such as 0712 345 678.';

/** A Kenyan mobile number in any usual spelling, as 254 and nine digits. */
export function readPhone(typed: string): string | undefined {
  const compact = typed.replace(/[\s\p{Dash}\p{Cf}().]/gu, '');
  const line = /^(?:(?:\+|00)?254)?0?([17]\d{8})$/.exec(compact)?.[1];
  return line && `254${line}`;
}

/** "0712 345 678" for 254712345678. */
export function formatPhone(phone: string): string {
  return phone.replace(/^254(\d{3})(\d{3})(\d{3})$/, '0$1 $2 $3');
}
