// Finds secrets by their shape, or by the name or flag that they are given to. It errs towards hiding.

const MASK = "***";
/** Bounds the work on a huge command. It is far beyond what any caller keeps. */
const MOST_SCANNED = 20_000;

const TOKEN_PREFIXES = String.raw`gh[pousr]_ github_pat_ gl(?:pat|dt|rt|ptt|cbt)- sk- [spr]k_(?:live|test)_ whsec_
  xox[a-z][-.] xapp- npm_(?!config_|package_|lifecycle_) pypi- hf_ do[por]_v1_ dckr_pat_ shp(?:at|ss|ca|pa)_ SG\. AIza
  GOCSPX- ya29\. hv[sbr]\. lin_api_ sbp_ gsk_ xai- r8_ pul- tskey- ntn_ sntry[su]_ ATATT AGE-SECRET-KEY- eyJ`;

const SECRET_WORD = String.raw`(?:secret|token|passw(?:or)?d|passphrase|credential|cookie|mnemonic|apikey|accesskey|privatekey|secretkey|(?<![a-z])(?:key|pass|pwd|pw|pat|auth|sig|signature|dsn|seed|salt)(?![a-z]))`;
const SECRET_NAME = String.raw`${SECRET_WORD}[\w.-]{0,60}`;
/** One shell word. A quote may be unclosed, since the text may have been cut. */
const WORD = String.raw`(?:"(?:[^"\\]|\\[^])*"?|'[^']*'?|\\[^]|[^\s"'\\;&|<>()\x60])+`;
/** Inside a quoted argument, the quote that follows ends the argument rather than starting a part of the value. */
const VALUE = String.raw`(?:\\"[^"\\]*\\"|(?=["'])${WORD}|(?:\\.|[^\s"'\\;&|<>()\x60]|"[^\s"]+"|'[^\s']+')+)`;

interface Shape {
  /** The group `secret` is hidden, and `lead`, which comes before it, is kept. */
  pattern: RegExp;
  /** It may as well be a file name or encoded code. */
  isGuess?: boolean;
}

function shapes(): Shape[] {
  const after = (lead: string, secret: string, flags = "gi"): Shape => ({
    pattern: new RegExp(`(?<lead>${lead})(?<secret>${secret})`, flags),
  });
  const flagOf = (programs: string, flag: string): string => String.raw`\b(?:${programs})\b[^\n;&|]{0,300}?\s${flag}`;
  return [
    after("-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----", "[^]*?(?=-----END|$)"),
    after(String.raw`://[^\s/:@]{0,200}:`, String.raw`[^\s'"]{1,500}(?=@)|[^\s/'"]{1,500}(?=…)`),
    after("://", String.raw`[\w%-]{16,500}(?=[@…])`),
    after(
      String.raw`hooks\.slack\.com/\w+/|discord(?:app)?\.com/api/webhooks/|api\.telegram\.org/bot`,
      String.raw`[\w/:-]+`,
    ),
    after(String.raw`authorization["']?\s{0,9}[:=]\s{0,9}["']?(?:[a-z]{1,12} +)?|\bbearer +`, String.raw`[^\s"'\x60]+`),
    after(String.raw`\bcookie: *`, String.raw`[^"'\n]+`),
    after(String.raw`${SECRET_NAME}(?:\\?["'])?(?:=| = |: *(?!//))`, VALUE),
    after("[a-z](?:Key|Pass|Pwd|Auth)=", VALUE, "g"),
    after(String.raw`(?:\s--?|\bset +)[\w./:-]{0,60}?${SECRET_NAME} +(?!-)`, VALUE),
    after(String.raw`\s(?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:]{0,100}:`, String.raw`[^\s"']+`),
    after(flagOf(String.raw`mysql\w*|mariadb`, "-p"), VALUE, "g"),
    after(flagOf("sshpass|login|mongosh", "-p *"), VALUE, "g"),
    after(flagOf("redis-cli", "-a +"), VALUE, "g"),
    after(flagOf("gh secret set", "(?:-b|--body)[ =]"), VALUE, "g"),
    after(String.raw`\b(?:identified by|password) +(?=')`, "'[^']*'?"),
    after(
      String.raw`\b(?:echo|printf) +(?:-n +)?`,
      String.raw`[^\s|]{1,500}(?= *\|[^\n|]{0,200}--(?:password-stdin|with-token))`,
    ),
    after(
      String.raw`(?<![a-zA-Z\d])(?:${TOKEN_PREFIXES.split(/\s+/).join("|")})`,
      String.raw`[\w.+/=-]{8,}|[\w-]+(?=…)`,
      "g",
    ),
    after(String.raw`\b(?:AKIA|ASIA)`, String.raw`[A-Z\d]{8,}`, "g"),
    {
      ...after(
        String.raw`(?<![\w+-])`,
        String.raw`(?=[\w+-]{0,31}\d)(?=[\w+-]{0,31}[a-z])(?=[\w+-]{0,31}[A-Z])[\w+-]{32,}`,
        "g",
      ),
      isGuess: true,
    },
  ];
}

/** For what is kept as a record. The text is cut to `length` only once it is masked. */
export function maskSecrets(text: string, length = MOST_SCANNED): string {
  const masked = hide(text.slice(0, MOST_SCANNED), shapes(), (secret) => !/^"?\$(\w+|\{\w+\})"?$/.test(secret));
  return masked.length > length || text.length > MOST_SCANNED ? `${masked.slice(0, length)}…` : masked;
}

/** For what a person approves. It cuts nothing, and hides nothing that could be code, a path or an ordinary word. */
export function maskPlainSecrets(text: string): string {
  const sure = shapes().filter(({ isGuess }) => !isGuess);
  const isPlain = (secret: string): boolean => /^(?=.*\d)["']?\w[\w.+=%@!#-]{5,}["']?$/.test(secret);
  return hide(text.slice(0, MOST_SCANNED), sure, isPlain) + text.slice(MOST_SCANNED);
}

function hide(text: string, sought: readonly Shape[], mayHide: (secret: string) => boolean): string {
  return sought.reduce(
    (rest, { pattern }) =>
      rest.replace(pattern, (whole, lead: string, secret: string) => (mayHide(secret) ? lead + MASK : whole)),
    text,
  );
}
