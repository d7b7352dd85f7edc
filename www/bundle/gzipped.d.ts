/** scripts/bundle-site.js gives the bytes of the file without this ending, gzipped. */
declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
