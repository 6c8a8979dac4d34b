/** The text with a line end after its last line. */
export function endLine(text: string, eol: string): string {
  return /^\ufeff?$|[\r\n]$/.test(text) ? text : text + eol;
}
