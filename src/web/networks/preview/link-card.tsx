/** Stands for the page's own card, which is fetched only when the post is sent. */
export function LinkCard({ link, className }: { link: string; className: string }) {
  return (
    <div className={`border-line p-3 text-xs text-muted ${className}`}>
      <p className="truncate text-sm font-bold text-ink">
        {link.replace(/^https?:\/\/(www\.)?|[/?#].*/g, '')}
      </p>
      This page's title and picture are added.
    </div>
  );
}
