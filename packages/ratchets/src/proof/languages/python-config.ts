// The off switches of mypy and pyright.
import { ini, json, toml, type Entry } from "../../settings/entries.js";
import type { Hatch, HatchLanguage } from "./language.js";
import { TYPES_OFF, spanOfKey } from "./switches.js";

/** Each is tried on `<option>=<value>`. */
const OFF = {
  mypy: /^(ignore_errors|allow_(untyped_\w+|any_generics|incomplete_defs|subclassing_any))=(true|1|yes|on)$|^(strict|strict_\w+|disallow_\w+|check_untyped_defs|no_implicit_optional|warn_return_any)=(false|0|no|off)$|^follow_imports=skip$|^disable_error_code=./i,
  pyright: /^typeCheckingMode=(off|basic)$|^(report[A-Z]\w+|strict[A-Z]\w+|analyzeUnannotatedFunctions)=(false|none)$/,
};

export const pythonConfig: HatchLanguage = {
  files: /(^|\/)(\.?mypy\.ini|setup\.cfg|pyproject\.toml|pyrightconfig\.json)$/,
  promptsArming: () => false,
  categories: TYPES_OFF,
  async hatches({ path, text }) {
    const entries = await (path.endsWith(".json") ? json : path.endsWith(".toml") ? toml : ini)(text);
    if (!entries) return undefined;
    const settings = entries.flatMap((entry) => settingsOf(entry, path));
    const whole = JSON.stringify(settings);
    const hatch = (scope: string, label: string, key: string): Hatch => {
      return { category: "flags.types_off", scope, tokens: `${scope} ${whole}`, label, ...spanOfKey(text, key) };
    };

    const off = settings.filter(({ tool, option, value }) => OFF[tool].test(`${option}=${value}`));
    const isLax = (tool: Setting["tool"], option: string, strict: RegExp): Hatch[] =>
      settings.some((each) => each.tool === tool && each.option === option && strict.test(each.value))
        ? []
        : [{ ...hatch(`${tool}.${option}`, `${tool} is no longer strict`, ""), isDefault: true }];
    return [
      ...off.map(({ section, option, value }) => {
        const scope = `${section}.${option}${option === "disable_error_code" ? `.${value}` : ""}`;
        return hatch(scope, `\`${option}\` is ${value}`, option);
      }),
      ...[
        ...isLax("mypy", "strict", /^(true|1|yes|on)$/i),
        ...isLax("pyright", "typeCheckingMode", /^(strict|all)$/),
      ].filter(({ scope }) => !off.some(({ section, option }) => `${section}.${option}` === scope)),
    ];
  },
};

interface Setting {
  tool: keyof typeof OFF;
  section: string;
  option: string;
  value: string;
}

function settingsOf({ key, value }: Entry, path: string): Setting[] {
  const steps = (path.endsWith(".json") ? `pyright/${key}` : key.replace(/^tool\/(based)?/, "")).split("/");
  const [section, option = ""] = [steps.slice(0, -1).join("."), steps.at(-1)];
  const tool = (["mypy", "pyright"] as const).find((name) => section.startsWith(name));
  const values = option === "disable_error_code" ? value.split(/[\s,]+/) : [value.replace(/\s+#.*/, "")];
  return tool ? values.map((each) => ({ tool, section, option, value: each })) : [];
}
