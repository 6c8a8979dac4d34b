/** A stored shape. Raise `version` when older code could misread it. */
export interface RecordFormat<Value> {
  version: number;
  /** Returns undefined for data of the wrong shape. */
  parse(data: unknown): Value | undefined;
}

/** A private folder of small versioned records. Names may hold `/`. */
export interface Records {
  readonly folder: string;
  /** A missing or damaged record is undefined. One from a newer version throws. */
  read<Value>(name: string, format: RecordFormat<Value>): Value | undefined;
  write<Value extends object>(name: string, format: RecordFormat<Value>, value: Value): void;
  has(name: string): boolean;
  /** Returns whether it was there. Of several processes removing one record, exactly one gets true. */
  remove(name: string): boolean;
  /** The full names of the records in a subfolder. */
  list(subfolder: string): string[];
}
