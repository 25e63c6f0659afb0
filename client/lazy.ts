const RETRY_MS = 5000;

/** A part of the client that is fetched when first asked for. It is undefined until `changed` says that it has come. */
export function lazy<Part>(load: () => Promise<Part>, changed: () => void): () => Part | undefined {
  let part: Part | undefined;
  let askAfter = 0;
  return () => {
    if (Date.now() < askAfter) return part;
    askAfter = Number.POSITIVE_INFINITY;
    load().then(
      (loaded) => {
        part = loaded;
        changed();
      },
      () => {
        askAfter = Date.now() + RETRY_MS;
      },
    );
    return part;
  };
}
