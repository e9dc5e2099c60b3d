/**
 * Why the browser's storage failed, and the remedy, as a clause.
 * @param {unknown} error
 */
export function storageCause(error) {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  switch (name) {
    case "QuotaExceededError":
      return "the browser's storage is full; free some space";
    case "SecurityError":
    case "NotAllowedError":
      return "the browser forbids this page to store anything; allow site data for it";
    case "VersionError":
      return "a newer Baize has taken over the browser's storage; reload the page";
    default:
      return `the browser's storage failed (${message.replace(/\.$/, "")}); check that site data is allowed`;
  }
}
