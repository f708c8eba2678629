/** From the first line of offline.js, which is written when the site is built. */
declare const release: { hash: string; files: string[] };
