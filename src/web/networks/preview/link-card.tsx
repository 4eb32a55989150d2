interface Props {
  link: string;
  /** One that was typed in place of the page's own. */
  title?: string;
  className: string;
}

/** Stands for the page's own card, which is fetched only when the post is sent. */
export function LinkCard({ link, title, className }: Props) {
  const host = link.replace(/^https?:\/\/(www\.)?|[/?#].*/g, '');
  return (
    <div className={`border-line p-3 text-xs text-muted ${className}`}>
      <p className="truncate text-sm font-bold text-ink">{title || host}</p>
      {title ? host : "This page's title and picture are added."}
    </div>
  );
}
