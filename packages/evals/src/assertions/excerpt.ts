/** At most `most` characters and a mark. Both ends stay, since a failure's summary tends to come last. */
export function cutMiddle(text: string, most: number): string {
  if (text.length <= most) return text;
  const head = Math.ceil(most / 2);
  return `${text.slice(0, head)}\n[${text.length - most} characters cut]\n${text.slice(text.length - most + head)}`;
}
