/** One spelling for a defect's class: "Missing Key|i18n" is "missing-key.i18n". Undefined if no word is left. */
export function toClassKey(name: string): string | undefined {
  const parts = name.normalize("NFC").toLowerCase().split(/[|.]/);
  const words = parts.map((part) => part.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-"));
  return words.filter(Boolean).join(".") || undefined;
}
