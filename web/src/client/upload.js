// Turns files into the Base64 that a request carries, and back.

/** @import { Upload } from "../generated/types.js" */

/** @type {(file: File) => Promise<Upload>} */
export async function upload(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
