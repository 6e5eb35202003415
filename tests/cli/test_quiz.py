"""rondo quiz, from a pipe and on a terminal. tests/quiz checks the puzzles themselves."""

from support import CommandTest
from terminal import Terminal

RACE = """console.log('the start');
setTimeout(() => console.log('a timeout'), 0);
setImmediate(() => console.log('an immediate'));
process.nextTick(() => console.log('a tick'));"""


class Quiz(CommandTest):
    def answer(self, typed):
        result = self.script(RACE, "quiz", "--timeout=100", stdin=typed)
        return result.stdout, result.returncode

    def test_every_legal_order_is_right_however_it_is_written(self):
        whole = "the start\r\na tick\r\na timeout\r\nan immediate\r\n"
        for typed in whole, "1 4, 3 -> 2", "1，4、3；2", "the a tic a tim, an":
            text, code = self.answer(typed)
            self.assertIn("   4 │ process.nextTick", text)
            self.assertIn("Correct! This script has a race", text)
            self.assertEqual(code, 0)

    def test_the_first_mistake_is_explained(self):
        text, code = self.answer("1 2 4 3\n")
        self.assertRegex(text, r'(?s)first line is right. "a timeout" cannot come yet: "a tick".*'
                         r"every tick and microtask runs.*\(line 4\)")
        self.assertEqual(code, 1)

    def test_too_little_and_too_much_are_wrong(self):
        for typed, reason in ("1 4\n", "There is more"), ("1\n4\n2\n3\n3\n", "printed only once"):
            text, code = self.answer(typed)
            self.assertIn(reason, text)
            self.assertEqual(code, 1)

    def test_an_incomplete_search_calls_nothing_wrong(self):
        result = self.script(RACE, "quiz", "--runs=1", stdin="4 1 2 3")
        self.assertIn("The search is incomplete", result.stdout)
        self.assertEqual(result.returncode, 2)

    def test_bad_options_are_refused(self):
        for option in "--puzzle=31", "--level=0", "--seed=x", "--what":
            self.assertEqual(self.rondo("quiz", option).returncode, 9, option)

    def test_a_person_goes_on_after_a_mistake_and_then_to_the_next_puzzle(self):
        terminal = Terminal(self, "quiz", "--timeout=100", "--puzzle=1")
        terminal.expect("> ")
        terminal.press("s t\r", "cannot come yet", "Go on from there", "start → ")
        terminal.press("zzz\r", "not one of the lines", "start → ")
        terminal.press("e t\r", "Now you have it", "The lesson", "q to stop: ")
        terminal.press("\r", "Puzzle 2 of 30", "q quits", "> ")
        terminal.press("q\r", "rondo quiz --puzzle=2")
        terminal.expect_end(1)
