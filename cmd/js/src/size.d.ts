/** The bytes of slidedb.wasm. The build writes size.js, since a host that compresses the file does not tell them. */
export const programSize: number;
