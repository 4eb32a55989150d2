/** An index in memory: the ids under each key, in the order in which they were added. */
export function openGroups() {
  const groups = new Map<string, Set<string>>();
  return {
    add: (key: string, id: string) => void groups.set(key, (groups.get(key) ?? new Set<string>()).add(id)),
    ids: (key: string) => [...(groups.get(key) ?? [])],
  };
}
