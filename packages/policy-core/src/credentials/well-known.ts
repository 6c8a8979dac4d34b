// Credentials that can be told by their name alone.
import { posix } from "node:path";
import { SECRETS_FILE } from "@checkrein/contracts";
import { display } from "../marks.js";
import { isAmong, lookUp } from "../words.js";

/** Wherever they are. */
const NAMES =
  ".netrc _netrc .pgpass .pypirc .git-credentials .my.cnf .mylogin.cnf .htpasswd .vault-token .s3cfg .boto .dockercfg " +
  ".dev.vars .secrets .credentials.json credentials.json credentials.toml credentials.tfrc.json secrets.yml " +
  "secrets.yaml secrets.toml secrets.json oauth_creds.json application_default_credentials.json kubeconfig terraform.tfstate terraform.tfstate.backup";
const ENV_FILE = /^\.env([.-].+)?$|.\.env$/;
const TEMPLATE =
  /(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?|schema|md|[cm]?[jt]s|py|pub|enc|gpg|age)$|^\.?(example|sample|template)\.|\.(example|sample|template)\./;
const KEY_FILE =
  /^id_(rsa|dsa|ecdsa|ed25519)|^ssh_host_\w+_key$|\.(key|p8|p12|pfx|ppk|jks|keystore|kdbx)$|^(service[-_]?account|client_secret).*\.json$/;
const PUBLIC_PEM = /cert|chain|crt|csr|pub|bundle|dhparam|(^|[^a-z]|root)ca([^a-z]|$)/;

/** From the home folder. */
const IN_HOME =
  ".npmrc .yarnrc.yml .aws/credentials .kube/config .docker/config.json .config/gh/hosts.yml .config/hub .config/op/config .config/github-copilot/hosts.json .config/github-copilot/apps.json " +
  ".config/glab-cli/config.yml .config/git/credentials .config/rclone/rclone.conf .config/doctl/config.yaml " +
  ".config/containers/auth.json .config/sops/age/keys.txt .config/composer/auth.json .composer/auth.json " +
  ".cargo/credentials .gem/credentials .m2/settings.xml .gradle/gradle.properties .terraformrc .fly/config.yml " +
  ".codex/auth.json .cache/huggingface/token .huggingface/token .kaggle/kaggle.json .databrickscfg";
/** Folders in the home that are there to hold credentials. */
const STORES = ".ssh .aws .gnupg .kube .docker .azure .password-store .config/gh .config/gcloud";
const IN_STORE =
  /^\.ssh\/(?!config|known_hosts|authorized_keys|allowed_signers)|^\.gnupg\/(private-keys|secring)|^\.aws\/(sso|cli)\/cache\/|^\.azure\/.*token|^\.config\/gcloud\/.*(credentials|tokens)|^\.password-store\//;
const SYSTEM = /^(\/private)?\/etc\/(g?shadow-?|master\.passwd|ssl\/private\/.*)$|^\/proc\/[^/]+\/environ$/;

/** The arguments with which each program prints a credential. A pattern is compiled only when its program runs. */
const PRINTS_ONE: Record<string, string> = {
  gh: "^auth (token|status .*(-t|--show-token))",
  gcloud: "^auth (application-default )?print-[a-z]+-token|secrets versions access(?!.*--out-file)",
  az: "^account get-access-token|^keyvault secret show",
  aws: "^configure (export-credentials|get .*(secret|token))|get-(secret-value|login-password|session-token)|--with-decryption",
  kubectl:
    "^config view .*--(raw|flatten)|(^| )get secrets?[ /](.* )?(-o|--output)[ =]?(json|yaml|go-template)(?!.*metadata)",
  vault: "^(kv get|print token)",
  op: "^read (?!.*(-o|--out-file) )|--reveal",
  security: "^(find-[a-z]+-password .*-[wg]( |$)|dump-keychain)",
  gpg: "--export-secret",
  git: "^credential(-[a-z]+)? (fill|get)",
  heroku: "^auth:token",
  fly: "^auth token",
  flyctl: "^auth token",
};

export function isCredentialFile(path: string, home: string): boolean {
  const shown = display(path).toLowerCase();
  const name = posix.basename(shown);
  if (TEMPLATE.test(name) || name.endsWith("public.key") || shown.includes("/node_modules/")) return false;
  // The manifest holds only the paths of credentials.
  if (shown.endsWith(SECRETS_FILE)) return false;
  if (isAmong(name, NAMES) || ENV_FILE.test(name) || KEY_FILE.test(name) || SYSTEM.test(shown)) return true;
  if (name.endsWith(".pem") && (name.includes("priv") || !PUBLIC_PEM.test(name))) return true;
  const inHome = fromHome(path, home);
  return inHome !== undefined && (isAmong(inHome, IN_HOME) || IN_STORE.test(inHome));
}

/** Whether a file's secrets all follow an `=`. */
export function isSettingsFile(path: string): boolean {
  const name = posix.basename(display(path)).toLowerCase();
  const others = ".npmrc .pypirc .my.cnf .s3cfg .boto .dev.vars .secrets .databrickscfg credentials environ";
  return name.includes(".env") || isAmong(name, others) || /\.(toml|properties|conf)$/.test(name);
}

export function isCredentialFolder(path: string, home: string): boolean {
  return isAmong(fromHome(path, home), STORES);
}

export function printsCredential(program: string, args: readonly string[]): boolean {
  const pattern = lookUp(PRINTS_ONE, program);
  return pattern !== undefined && new RegExp(pattern).test(args.slice(0, 12).join(" "));
}

/** Anybody's home counts. */
function fromHome(path: string, home: string): string | undefined {
  const rest = path.startsWith(`${home}/`)
    ? path.slice(home.length + 1)
    : /^\/(?:root|(?:home|Users)\/[^/]+)\/(.*)/.exec(path)?.[1];
  return rest?.toLowerCase();
}

/** Of the variables that a credential file sets, these are taken to be the secret ones. */
export function isSecretName(variable: string): boolean {
  return /KEY|SECRET|TOKEN|PASS|CREDENTIAL|DATABASE_URL|DSN/.test(variable);
}
