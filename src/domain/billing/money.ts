export function formatShillings(amount: number): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return `KES ${amount.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}
