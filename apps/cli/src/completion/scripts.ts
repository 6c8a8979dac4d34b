// The shells' side of completion. A script knows no verb: it asks `checkrein complete`, so it outlasts an upgrade.
// The answer is `:files`, `:folders`, or a line for each candidate with a tab before its description.

const bash = `_checkrein() {
  local line=\${COMP_LINE:0:COMP_POINT} words=() piece answer value
  # Bash also splits words at "=" and ":", so those pieces are joined again.
  for piece in "\${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
    if [[ \${#words[@]} == 0 || $line == [[:space:]]* ]]; then
      words+=("")
      line=\${line#"\${line%%[![:space:]]*}"}
    fi
    words[\${#words[@]}-1]+=\${line:0:\${#piece}}
    line=\${line:\${#piece}}
  done
  words=("\${words[@]:1}")
  local current=\${words[\${#words[@]}-1]}
  answer=$(command checkrein complete "\${words[@]/#/--word=}" 2>/dev/null)
  COMPREPLY=()
  [[ $answer == :files ]] && return
  compopt +o default 2>/dev/null
  if [[ $answer == :folders ]]; then
    compopt -o dirnames 2>/dev/null
  elif [[ -n $answer ]]; then
    while IFS=$'\\t' read -r value _; do
      COMPREPLY+=("\${value#"\${current%"$2"}"}")
    done <<<"$answer"
  fi
}
complete -o default -F _checkrein checkrein
`;

const zsh = `#compdef checkrein
_checkrein() {
  local -a typed answer
  typed=("\${(@)words[2,CURRENT-1]}" "$PREFIX")
  answer=(\${(f)"$(command checkrein complete "--word=\${^typed[@]}" 2>/dev/null)"})
  case $answer[1] in
    :files) compset -P 1 '--*='; _files ;;
    :folders) compset -P 1 '--*='; _files -/ ;;
    *)
      answer=("\${(@)answer//:/\\\\:}")
      answer=("\${(@)answer/$'\\t'/:}")
      _describe checkrein answer
      ;;
  esac
}
if [[ $funcstack[1] == _checkrein ]]; then _checkrein "$@"; else compdef _checkrein checkrein; fi
`;

const fish = `function __checkrein_complete
    set -l typed (commandline -opc)
    set -e typed[1]
    set -l current (commandline -ct)
    set -l answer (command checkrein complete --word=$typed "--word=$current" 2>/dev/null)
    set -l flag (string match -r -- '^--[^=]*=' "$current")
    set -l start (string replace -r -- '^--[^=]*=' '' "$current")
    switch "$answer[1]"
        case :files
            set answer "$flag"(__fish_complete_path "$start")
        case :folders
            set answer "$flag"(__fish_complete_directories "$start")
    end
    string join \\n -- $answer
end
complete -c checkrein -e
complete -c checkrein -f -a '(__checkrein_complete)'
`;

const powershell = `Register-ArgumentCompleter -Native -CommandName checkrein -ScriptBlock {
  param($current, $ast, $cursor)
  $typed = @($ast.CommandElements | Select-Object -Skip 1 |
    Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
  $words = @($typed + "$current" | ForEach-Object { "--word=$_" })
  $answer = @(checkrein complete @words 2>$null)
  # With no result at all, PowerShell would offer paths.
  if ($answer.Count -eq 0) { return $null }
  if ($answer[0].StartsWith(':')) {
    $flag = [regex]::Match($current, '^--[^=]*=').Value
    foreach ($path in [System.Management.Automation.CompletionCompleters]::CompleteFilename($current.Substring($flag.Length))) {
      if ($answer[0] -eq ':folders' -and $path.ResultType -ne 'ProviderContainer') { continue }
      [System.Management.Automation.CompletionResult]::new($flag + $path.CompletionText, $path.ListItemText, $path.ResultType, $path.ToolTip)
    }
    return
  }
  foreach ($line in $answer) {
    $value, $description = $line -split "\`t", 2
    if (-not $description) { $description = $value }
    [System.Management.Automation.CompletionResult]::new($value, $value, 'ParameterValue', $description)
  }
}
`;

export const SCRIPTS = { bash, zsh, fish, powershell };
