#!/usr/bin/env python3
"""Run by the build: writes the man page and the completions from Rondo's own help.

    describe.py RONDO DOCS_FOLDER MAN BASH ZSH FISH

A help text is paragraphs. One whose first line ends in a colon is a table: each of its rows is a
term, two or more spaces, and what the term means, which may go on in lines indented further.
"""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

Row = tuple[str, str]


@dataclass
class Table:
    heading: str
    rows: list[Row]


Help = list[str | Table]


def read_paragraph(paragraph: str) -> str | Table:
    heading, _, body = paragraph.partition("\n")
    if not heading.endswith(":"):
        return paragraph
    rows = []
    for line in re.sub(r"\n {7,}", "  ", body).splitlines():
        term, *meaning = re.split(r" {2,}", line.strip())
        rows.append((term, " ".join(meaning)))
    return Table(heading[:-1], rows)


def ask(rondo: str, *words: str) -> str:
    return subprocess.check_output([Path(rondo).resolve(), *words], encoding="utf-8").strip()


def read_help(rondo: str, *command: str) -> Help:
    return [read_paragraph(each) for each in ask(rondo, *command, "--help").split("\n\n")]


def tables(help_: Help) -> list[Table]:
    return [part for part in help_ if isinstance(part, Table)]


def commands(help_: Help) -> list[Row]:
    return [(term.split()[0], meaning) for table in tables(help_) if table.heading == "Commands"
            for term, meaning in table.rows]


def commands_by_place(main: Help, own: dict[str, Help]) -> dict[str, list[Row]]:
    """The commands that may come next, by the word after `rondo`: none, or one such as `addon`."""
    return {name: rows for name, help_ in {"": main, **own}.items() if (rows := commands(help_))}


def options(help_: Help) -> list[Row]:
    """Each spelling of each option. `--format=FORMAT` is completed as far as its equals sign."""
    return [(name, meaning) for table in tables(help_) for term, meaning in table.rows
            for name in re.findall(r"(?:^|, )(--?[a-z][a-z-]*(?:=[a-z]*)?)", term)]


# ---- The man page ----


def roff(text: str) -> str:
    return "\n".join("\\&" + line for line in
                     text.replace("\\", "\\e").replace("-", "\\-").splitlines())


def man_part(part: str | Table, is_section: bool) -> str:
    if isinstance(part, str):
        return f".PP\n.nf\n{roff(part)}\n.fi\n" if "\n " in part else f".PP\n{roff(part)}\n"
    rows = "".join(f".TP\n\\fB{roff(term)}\\fR\n{roff(meaning)}\n" for term, meaning in part.rows)
    heading = ".SH\n" + roff(part.heading.upper()) if is_section else ".SS\n" + roff(part.heading)
    return f"{heading}\n{rows}"


def man_page(version: str, documents: str, main: Help, own: dict[str, Help]) -> str:
    summary, usage, *rest = main
    page = f'.TH RONDO 1 "" "{version}"\n.SH NAME\n'
    page += "rondo \\- a JavaScript runtime for learning how an event loop works\n"
    page += f".SH SYNOPSIS\n.nf\n{roff(str(usage).removeprefix('Usage: '))}\n.fi\n"
    page += f".SH DESCRIPTION\n{roff(str(summary))}\n"
    page += "".join(man_part(part, True) for part in rest)
    for name, help_ in own.items():
        page += f".SH RONDO {name.upper()}\n" + "".join(man_part(part, False) for part in help_)
    page += ".SH SEE ALSO\n.BR node (1),\n.BR gdb (1)\n"
    return page + f".PP\n.nf\nThe manual starts at\n{roff(documents)}/README.md\n.fi\n"


# ---- Completions: a command first, an option after a dash, and otherwise a file ----


def quote(text: str) -> str:
    """In a way that all three shells read alike."""
    return "'" + text.replace("'", "'\"'\"'") + "'"


def names(rows: list[Row]) -> str:
    return quote(" ".join(name for name, _ in rows))


def bash(main: Help, own: dict[str, Help]) -> str:
    cases = "".join(f"    {name}) options={names(options(help_))} ;;\n"
                    for name, help_ in {**own, "*": main}.items())
    places = "".join(f"    {quote(name)}) commands={names(rows)} ;;\n"
                     for name, rows in commands_by_place(main, own).items())
    return f"""_rondo() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} options commands=
  case ${{COMP_WORDS[1]}} in
{cases}  esac
  case ${{COMP_WORDS[*]:1:COMP_CWORD-1}} in
{places}  esac
  COMPREPLY=()
  if [[ $word == -* ]]; then
    COMPREPLY=($(compgen -W "$options" -- "$word"))
    if [[ ${{COMPREPLY[0]}} == *= ]]; then compopt -o nospace 2>/dev/null; fi
  elif [[ $commands ]]; then
    local IFS=$'\\n'
    COMPREPLY=($(IFS=' ' compgen -W "$commands" -- "$word"; compgen -f -- "$word"))
  fi
}}
complete -o default -o filenames -F _rondo rondo
"""


def zsh(main: Help, own: dict[str, Help]) -> str:
    def described(rows: list[Row]) -> str:
        return " ".join(quote(f"{name}:{meaning}") for name, meaning in rows)

    cases = "".join(f"  ({name}) choices=({described(options(help_))}) ;;\n"
                    for name, help_ in {**own, "*": main}.items())
    places = "".join(f"  ({quote(name)}) choices=({described(rows)}) ;;\n"
                     for name, rows in commands_by_place(main, own).items())
    return f"""#compdef rondo
local -a choices open closed
case $words[2] in
{cases}esac
if [[ $PREFIX == -* ]]; then
  open=(${{(M)choices:#[^:]#=:*}}) closed=(${{choices:#[^:]#=:*}})
  _describe option closed -- open -S ''
  return
fi
choices=()
case "${{words[2,CURRENT-1]}}" in
{places}esac
_describe command choices
_files
"""


def fish(main: Help, own: dict[str, Help]) -> str:
    def complete(condition: str, rows: list[Row]) -> str:
        return "".join(f"complete -c rondo -n {quote(condition)} -a {quote(name)} "
                       f"-d {quote(meaning)}\n" for name, meaning in rows)

    dash = "string match -q -- '-*' (commandline -ct); and"
    before = 'set -l words (commandline -opc); test "$words[2..]" ='
    script = "".join(complete(f"{before} {quote(name)}", rows)
                     for name, rows in commands_by_place(main, own).items())
    script += complete(f"{dash} not __fish_seen_subcommand_from {' '.join(own)}", options(main))
    for name, help_ in own.items():
        script += complete(f"{dash} __fish_seen_subcommand_from {name}", options(help_))
    return script


def describe(rondo: str, documents: str, *outputs: str) -> None:
    main = read_help(rondo)
    helps = {name: read_help(rondo, name) for name, _ in commands(main)}
    own = {name: help_ for name, help_ in helps.items() if help_ != main}
    texts = [man_page(ask(rondo, "--version"), documents, main, own)]
    texts += [shell(main, own) for shell in (bash, zsh, fish)]
    for output, text in zip(outputs, texts):
        Path(output).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    describe(*sys.argv[1:])
