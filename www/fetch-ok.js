/**
 * `fetch`, for which a missing file is an error too. The error's `cause` is then the server's status.
 * @param {string | URL} url
 * @param {RequestInit} [options]
 */
export async function fetchOk(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${response.url}`, { cause: response.status });
  return response;
}
