// How pages write their numbers.

/** Stands for a figure that nobody reported. */
export const ABSENT = "–";

/** Only all is 100%, and only none is 0%. */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  if (whole === 100 && share < 1) return ">99%";
  return whole === 0 && share > 0 ? "<1%" : `${whole}%`;
}

export function dollars(usd: number): string {
  return `$${usd.toFixed(usd === 0 || usd >= 1 ? 2 : usd >= 0.01 ? 3 : 4)}`;
}

export function amount(value: number): string {
  return Math.abs(value) >= 100
    ? String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",")
    : String(Number(value.toFixed(2)));
}
