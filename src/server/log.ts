export function logError(what: string, error: unknown): void {
  console.error(`${what}:`, error instanceof Error ? error.stack : error);
}
