// Short chimes, as WAV files.
export type SoundKind = "stop" | "human";

/** In hertz. A finished turn rises, and a call for a person knocks. */
const NOTES: Readonly<Record<SoundKind, readonly number[]>> = { stop: [523, 659, 784], human: [880, 880] };

const RATE = 22_050;
const NOTE_SAMPLES = 3300;
const ATTACK_SAMPLES = 100;
const AMPLITUDE = 9000;
const HEADER_BYTES = 44;

/** One channel of 16-bit samples. */
export function toneOf(kind: SoundKind): Buffer {
  const samples = NOTES[kind].flatMap((hertz) =>
    Array.from({ length: NOTE_SAMPLES }, (_, index) => {
      // A note that starts or ends at full volume clicks.
      const volume = Math.min(1, index / ATTACK_SAMPLES) * (1 - index / NOTE_SAMPLES) ** 2;
      return Math.round(AMPLITUDE * volume * Math.sin((2 * Math.PI * hertz * index) / RATE));
    }),
  );
  const wav = Buffer.alloc(HEADER_BYTES + 2 * samples.length);
  wav.write("RIFF");
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16); // The length of the format's fields.
  wav.writeUInt16LE(1, 20); // Uncompressed.
  wav.writeUInt16LE(1, 22); // Channels.
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(2 * RATE, 28); // Bytes a second.
  wav.writeUInt16LE(2, 32); // Bytes a sample.
  wav.writeUInt16LE(16, 34); // Bits a sample.
  wav.write("data", 36);
  wav.writeUInt32LE(wav.length - HEADER_BYTES, 40);
  for (const [index, sample] of samples.entries()) wav.writeInt16LE(sample, HEADER_BYTES + 2 * index);
  return wav;
}
