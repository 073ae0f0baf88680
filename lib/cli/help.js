'use strict';

const HELP = `Usage: vtc-native <command> [options] [paths...]

Commands:
  doctor    Say where the project stands, and what to do to switch and to clear an audit
  verify    Compare vtc-native with the project's own Vue compiler, and measure the speed-up
  check     Report mistakes in components, as file:line:column
  compile   Print the render code of a file, or of standard input

Paths are .vue and .html files, folders and globs. verify and check default to the current
folder, and leave out node_modules unless a path points into it. doctor takes one folder.

Options:
  --whitespace <mode>      verify, check, compile: "preserve" (the default) or "condense"
  --ssr                    verify, check: cover the server code too; compile: print the server code
  --compiler <module>      verify: compare with this package or file
  --ignore <rule>          check: leave out a rule's warnings; may be repeated
  --max-warnings <n>       check: fail if there are more warnings than this
  --json                   doctor, check: print the report as JSON
  --ast                    compile: print the AST as JSON
  --vue-version <version>  check, compile: the Vue to compile for (default: the installed one)
  --color, --no-color      Override the terminal, NO_COLOR and FORCE_COLOR
  -h, --help               Print this help
  -v, --version            Print the version

Exit codes:
  0  Nothing to report, or only warnings
  1  Something to do, differences, errors, or too many warnings
  2  Wrong usage, no project or file found, or a file skipped

Examples:
  vtc-native doctor
  vtc-native verify src
  vtc-native check "src/**/*.vue"
  echo '<p>{{ greeting }}</p>' | vtc-native compile`;

module.exports = { HELP };
