/** The engine refused a request, or could not be run. */
export class FivefoldError extends Error {
  override name = "FivefoldError";
}
