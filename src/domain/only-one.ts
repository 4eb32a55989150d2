/** The item, if there is exactly one. */
export const onlyOne = <Item>(items: Item[]) => (items.length === 1 ? items[0] : undefined);
