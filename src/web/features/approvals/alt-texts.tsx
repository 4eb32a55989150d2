/** Alt text is published too, but no preview shows it. */
export function AltTexts({ files }: { files: { altText: string }[] }) {
  return [...new Set(files.map(({ altText }) => altText).filter(Boolean))].map((altText) => (
    <p key={altText} dir="auto" className="text-xs wrap-anywhere text-muted">
      <b>For screen readers:</b> {altText}
    </p>
  ));
}
