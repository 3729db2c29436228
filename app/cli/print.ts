/** Writes a line to standard output, and settles once all of it has left, so that exiting cuts nothing. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    // A reader such as `head` that has had enough is no failure.
    process.stdout.once("error", (error: NodeJS.ErrnoException) =>
      error.code === "EPIPE" ? resolve() : reject(error),
    );
    process.stdout.write(`${text}\n`, (error) => error || resolve());
  });
}

/** Rows of a term and what is said of it, with the second column aligned. */
export function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, text]) => `  ${term.padEnd(width)}  ${text}`.trimEnd()).join("\n");
}
