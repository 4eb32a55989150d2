/** The row of a statement that always returns one. */
export function onlyRow<Row>(rows: Row[]): Row {
  const [row] = rows;
  if (row === undefined) throw new Error('A statement that must return a row returned none');
  return row;
}

export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);
