"""The text trace folds what packages do, so that the user's own callbacks stay in view."""

import json
import re

from support import CommandTest

PACKAGE = """exports.spin = function spin(turns, done) {
  if (turns === 0) return process.nextTick(() => done());
  setImmediate(() => Promise.resolve().then(() => spin(turns - 1, done)));
};"""


class Fold(CommandTest):
    def trace(self, source, *options, package="busy"):
        self.write(f"node_modules/{package}/index.js", PACKAGE)
        source = f"const {{ spin }} = require('{package}');\n{source}"
        return self.script(source, "trace", "--clock=virtual", *options).stderr

    def rows(self, source, **options):
        text = re.sub(r" ─+ [\d.]+ ms", "", self.trace(source, **options))
        return [" ".join(line.split()) for line in text.splitlines()]

    def test_a_hundred_iterations_of_a_package_are_one_row(self):
        rows = self.rows("spin(100, () => setImmediate(() => {}));")
        self.assertEqual(rows[4:8], [
            "│ check ⋯ 100 callbacks, 100 microtasks in busy, to iteration 100"
            " (--unfold shows them)",
            "├─ iteration 100",
            "│ check tick: process.nextTick (in busy) script.js:2",
            "│ close: nothing to run"])
        self.assertIn("│ check ▸ setImmediate script.js:2", rows[8:])

    def test_a_callback_that_prints_or_throws_is_shown(self):
        for body in "console.log('x')", "{ throw new Error('x'); }":
            self.assertIn("│ tick: process.nextTick (in busy) script.js:2",
                          self.rows(f"spin(0, () => {body});"))

    def test_a_scoped_package_has_its_whole_name(self):
        self.assertIn("⋯ 1 tick in @a/b ", self.trace("spin(0, () => {});", package="@a/b"))

    def test_unfold_shows_every_callback_at_its_own_line(self):
        trace = self.trace("spin(5, () => {});", "--unfold")
        self.assertEqual(len(re.findall(r"▸ setImmediate +node_modules/busy/index.js:3", trace)), 5)
        self.assertNotIn("⋯", trace)

    def test_jsonl_loses_nothing_and_names_both_lines(self):
        lines = self.trace("spin(5, () => {});", "--format=jsonl").splitlines()
        made = [event for event in map(json.loads, lines) if event.get("kind") == "setImmediate"]
        self.assertEqual([(e["file"], e["line"], e["package"], e["ownLine"]) for e in made],
                         [("node_modules/busy/index.js", 3, "busy", 2)] * 5)

    def test_inside_a_package_its_files_are_ones_own(self):
        self.folder = self.write("node_modules/mine/a.js", "setImmediate(() => {})").parent
        self.assertRegex(self.rondo("trace", "a.js").stderr, r"▸ setImmediate +a.js:1")
