export function Logo() {
  return (
    <span className="flex items-center gap-2 text-xl font-extrabold tracking-tight">
      <img src="/favicon.svg" alt="" width={30} height={30} />
      <span data-name>Chapisha</span>
    </span>
  );
}
