/** Opens beside the form, so that reading a network's terms loses nothing typed. */
export function PolicyLink({ href, children }: { href: string; children: string }) {
  return (
    <a href={href} target="_blank" rel="noreferrer" className="font-semibold text-accent underline">
      {children}
    </a>
  );
}
