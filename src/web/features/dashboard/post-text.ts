/** The description, less the opening that the title already shows. */
export function afterTitle({ title, description }: { title: string; description: string }): string {
  return description.startsWith(title) ? description.slice(title.length).trim() : description;
}
