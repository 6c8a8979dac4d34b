/** A file's text as it should reach the model. */
export function tidied(text = ""): string {
  return text.replace(/\r\n?/g, "\n").trim();
}
