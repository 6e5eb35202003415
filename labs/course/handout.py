"""Reads a lab's handout.md, which is the one place for its title, tasks, hints and questions."""

from __future__ import annotations

import re

from grader.kit import LabError

from .definition import LABS, ROOT, Lab

# The pages that a student's folder has too.
MANUALS = [f'docs/{tool}.md'
           for tool in ('trace', 'stepper', 'debugger', 'explore', 'quiz', 'why')]


def numbered_items(text: str) -> list[str]:
    return [' '.join(item.split()) for item in re.split(r'(?m)^\d+\. ', text)[1:]]


class Handout:
    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.text = (lab.folder / 'handout.md').read_text(encoding='utf-8')
        self.title = self.text.partition('\n')[0].partition(': ')[2].replace('`', '')
        self.tasks = [title.replace('`', '') for title in
                      re.findall(r'(?m)^### Task \d+: (.*)', self.section('Tasks'))]
        self.hints = [numbered_items(part)
                      for part in re.split(r'(?m)^### .*', self.section('Hints'))[1:]]
        self.questions = numbered_items(self.section('Questions'))
        if len(self.hints) != len(self.tasks):
            raise LabError(f'the handout of lab {lab.name} must have hints for each task')

    def section(self, heading: str) -> str:
        match = re.search(rf'(?ms)^## {heading}\n(.*?)(?=^## |\Z)', self.text)
        if not match:
            raise LabError(f'the handout of lab {self.lab.name} has no "## {heading}"')
        return match[1]

    def relink(self, link: re.Match[str]) -> str:
        """The book quotes the solutions, so it stays in the checkout."""
        path = (self.lab.folder / link[2]).resolve()
        name = path.relative_to(ROOT).as_posix()
        if name.startswith(('src/', 'include/', *MANUALS)):
            return f'[{link[1]}](kit/source/{name})'
        if path.is_relative_to(self.lab.folder / 'given'):
            return f'[{link[1]}]({path.relative_to(self.lab.folder / "given")})'
        return f'{link[1]} (`{name}` in Rondo\'s repository)'

    def relinked(self, text: str) -> str:
        return re.sub(r'\[([^\]]+)\]\((?!https?:)([^)#]+)[^)]*\)', self.relink, text)

    def for_student(self) -> str:
        """With links that work in the student's folder, the commands, and each hint folded away."""
        folded = '\n`./lab hint` gives these one at a time.\n'
        for number, hints in enumerate(self.hints, 1):
            folded += f'\n### Task {number}\n\n' + ''.join(
                f'<details><summary>Hint {stage}</summary>\n\n{hint}\n\n</details>\n'
                for stage, hint in enumerate(hints, 1))
        commands = (LABS / 'common/commands.md').read_text(encoding='utf-8').format(
            files=', '.join(f'`{file.name}`' for file in self.lab.files), hours=self.lab.hours)
        text = self.text.replace(self.section('Hints'), folded)
        return self.relinked(text.replace('## Background', f'{commands}\n## Background', 1))

    def answer_sheet(self) -> str:
        return f'# Lab {self.lab.number}: answers\n' + ''.join(
            f'\n**{number}.** {self.relinked(question)}\n\n(your answer)\n'
            for number, question in enumerate(self.questions, 1))
